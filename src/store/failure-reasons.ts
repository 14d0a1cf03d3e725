/** By how an error's code starts, in SQLite and in PostgreSQL. */
const REASONS = [
  {
    codes: /^(SQLITE_READONLY|25006)/,
    reason: "the database is read-only. Try again once it can be written.",
  },
  {
    codes: /^(SQLITE_CORRUPT|SQLITE_NOTADB|XX001|XX002)/,
    reason: "the database is damaged. Whoever runs the server should restore a backup.",
  },
];
const USUAL_REASON = "the disk is full or the database is away. Try again.";

/** Why a query failed, for a player. An error from SQLite's writing thread is a plain object with a code. */
export function reasonFor(fault: unknown): string {
  const code = typeof fault === "object" && fault !== null && "code" in fault ? String(fault.code) : "";
  return REASONS.find(({ codes }) => codes.test(code))?.reason ?? USUAL_REASON;
}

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

/** An error from SQLite's writing thread has its code in its cause. */
function codeOf(fault: unknown): string {
  if (typeof fault !== "object" || fault === null) return "";
  if ("code" in fault) return String(fault.code);
  return "cause" in fault ? codeOf(fault.cause) : "";
}

/** Why a query failed, for a player. */
export function reasonFor(fault: unknown): string {
  const code = codeOf(fault);
  return REASONS.find(({ codes }) => codes.test(code))?.reason ?? USUAL_REASON;
}

import * as z from "zod/mini";

// What this browser remembers. Where storage is blocked or full, nothing is, and play goes on.

const PREFIX = "gamenight.1.";
const TABLE = `${PREFIX}table.`;

const rememberedTable = z.object({
  id: z.string(),
  tokens: z.array(z.string()),
  seats: z.array(z.number()),
  seenAt: z.number(),
});
export type RememberedTable = z.output<typeof rememberedTable>;

function inStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

function read<Value>(key: string, schema: z.ZodMiniType<Value>): Value | undefined {
  return inStorage((storage) => schema.parse(JSON.parse(storage.getItem(key) ?? "")));
}

function write(key: string, value: unknown): void {
  inStorage((storage) => storage.setItem(key, JSON.stringify(value)));
}

export function recallName(): string | undefined {
  return read(`${PREFIX}name`, z.string());
}

export function rememberName(name: string): void {
  write(`${PREFIX}name`, name);
}

export function recallTable(id: string): RememberedTable | undefined {
  return read(TABLE + id, rememberedTable);
}

/** Latest first. */
export function recallTables(): RememberedTable[] {
  const keys = inStorage((storage) => Object.keys(storage)) ?? [];
  const tables = keys
    .filter((key) => key.startsWith(TABLE))
    .flatMap((key) => read(key, rememberedTable) ?? []);
  return tables.sort((a, b) => b.seenAt - a.seenAt);
}

/** Adds to what is remembered, since another tab may hold other seats. */
export function rememberTable(id: string, tokens: string[], seats: number[]): void {
  const known = recallTable(id);
  const holdsAll = known?.tokens.every((token) => tokens.includes(token)) ?? true;
  write(TABLE + id, {
    id,
    tokens: [...new Set([...(known?.tokens ?? []), ...tokens])],
    seats: holdsAll ? seats : [...new Set([...(known?.seats ?? []), ...seats])],
    seenAt: Date.now(),
  });
}

export function forgetToken(id: string, token: string): void {
  const known = recallTable(id);
  const tokens = known?.tokens.filter((held) => held !== token) ?? [];
  if (tokens.length > 0) write(TABLE + id, { ...known, tokens });
  else forgetTable(id);
}

export function forgetTable(id: string): void {
  inStorage((storage) => storage.removeItem(TABLE + id));
}

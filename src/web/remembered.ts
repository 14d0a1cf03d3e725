import * as z from "zod/mini";
import { isKind } from "../protocol/roles.ts";
import { Signal } from "../widgets/signal.ts";
import { forget, recall, remember, rememberedKeys } from "../widgets/storage.ts";

const TABLE = "table.";

/** Counts the backups restored on this page, since each may add tables. */
export const restorations = new Signal(0);

/** What the home page shows of a table, so that it can while the server cannot be reached. */
const summary = z.object({
  game: z.string(),
  status: z.enum(["waiting", "playing", "over"]),
  seats: z.array(z.object({ name: z.nullable(z.string()) })),
  outcome: z.nullable(z.object({ winners: z.array(z.number()) })),
  waitingOn: z.array(z.number()),
  halt: z.nullable(z.enum(["paused", "stopped"])),
});

const rememberedTable = z.object({
  id: z.string(),
  tokens: z.array(z.string()),
  seats: z.array(z.number()),
  seenAt: z.number(),
  joinedAt: z.optional(z.number()),
  summary: z.optional(summary),
});
export type RememberedTable = z.output<typeof rememberedTable>;

export function recallName(): string | undefined {
  return recall("name", z.string());
}

export function rememberName(name: string): void {
  remember("name", name);
}

export function recallTable(id: string): RememberedTable | undefined {
  return recall(TABLE + id, rememberedTable);
}

/** Latest first. */
export function recallTables(): RememberedTable[] {
  const tables = rememberedKeys()
    .filter((key) => key.startsWith(TABLE))
    .flatMap((key) => recall(key, rememberedTable) ?? []);
  return tables.sort((a, b) => b.seenAt - a.seenAt);
}

/** Adds to what is remembered, since another tab may hold other seats. */
export function rememberTable(id: string, tokens: string[], seats: number[]): void {
  const known = recallTable(id);
  const holdsAll = known?.tokens.every((token) => tokens.includes(token)) ?? true;
  remember(TABLE + id, {
    joinedAt: known?.seenAt ?? Date.now(),
    ...known,
    id,
    tokens: [...new Set([...(known?.tokens ?? []), ...tokens])],
    seats: holdsAll ? seats : [...new Set([...(known?.seats ?? []), ...seats])],
    seenAt: Date.now(),
  });
}

export function rememberSummary(id: string, latest: z.output<typeof summary>): void {
  const known = recallTable(id);
  if (known) remember(TABLE + id, { ...known, summary: latest });
}

export function forgetToken(id: string, token: string): void {
  const known = recallTable(id);
  const tokens = known?.tokens.filter((held) => held !== token) ?? [];
  if (tokens.length > 0)
    remember(TABLE + id, {
      ...known,
      tokens,
      seats: tokens.some((held) => isKind(held, "seat")) ? known?.seats : [],
    });
  else forgetTable(id);
}

export function forgetTable(id: string): void {
  forget(TABLE + id);
}

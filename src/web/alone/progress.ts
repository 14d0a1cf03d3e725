// What this browser remembers of ladders and games of the day. Each fact has a key of its own.
import * as z from "zod/mini";
import type { Rung } from "../../engine/ladder.ts";
import type { Solo, SoloResult } from "../../protocol/solo.ts";
import { DailyResults } from "../../widgets/daily/days.ts";
import { forget, recall, recallUnder, remember } from "../../widgets/storage.ts";

const dayResult = z.union([
  z.object({ table: z.string(), ending: z.enum(["won", "lost"]), rounds: z.number() }),
  z.object({ table: z.string(), ending: z.literal("resigned") }),
]);
export type DayResult = z.output<typeof dayResult>;

const storedTry = z.object({
  table: z.string(),
  solo: z.union([
    z.object({ kind: z.literal("rung"), rung: z.string() }),
    z.object({ kind: z.literal("daily"), date: z.string() }),
  ]),
});
/** A game whose end this browser has not seen. */
export type Try = z.output<typeof storedTry>;

export interface Progress {
  /** The ids of rungs. */
  beaten: string[];
  days: Map<string, DayResult>;
  tries: Try[];
}

export function dailyResults(game: string): DailyResults<DayResult> {
  return new DailyResults(`alone.${game}.day.`, dayResult);
}

export function recallProgress(game: string): Progress {
  return {
    beaten: [...recallUnder(`alone.${game}.beaten.`, z.literal(true)).keys()],
    days: dailyResults(game).all(),
    tries: [...recallUnder(`alone.${game}.try.`, storedTry).values()],
  };
}

/** How many rungs may be played: those up to the highest one beaten, and the one above it. */
export function openRungs(rungs: Rung[], { beaten }: Progress): number {
  return Math.min(rungs.length, rungs.findLastIndex(({ id }) => beaten.includes(id)) + 2);
}

function nameOf(solo: Solo): string {
  return solo.kind === "rung" ? solo.rung : solo.date;
}

export function hasTry({ tries }: Progress, wanted: Solo): boolean {
  return tries.some(({ solo }) => nameOf(solo) === nameOf(wanted));
}

function tryKey(game: string, solo: Solo): string {
  return `alone.${game}.try.${nameOf(solo)}`;
}

export function recallTry(game: string, solo: Solo): Try | undefined {
  return recall(tryKey(game, solo), storedTry);
}

export function rememberTry(game: string, started: Try): void {
  remember(tryKey(game, started.solo), started);
}

export function forgetTry(game: string, { solo, table }: Try): void {
  if (recallTry(game, solo)?.table === table) forget(tryKey(game, solo));
}

/** It may be told of the same try any number of times. */
export function recordResult(game: string, { solo, table }: Try, result: SoloResult): void {
  if (solo.kind === "daily") dailyResults(game).keepFirst(solo.date, { ...result, table });
  else if (result.ending === "won") remember(`alone.${game}.beaten.${solo.rung}`, true);
  forgetTry(game, { solo, table });
}

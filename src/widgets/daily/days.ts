import type * as z from "zod/mini";
import { dayNumber } from "../../protocol/solo.ts";
import { recallUnder, remember } from "../storage.ts";

/** At the end of the address of a game's extra page, it asks for that page's daily challenge. */
export const DAILY_FRAGMENT = "#daily";

/** The date where this device is, such as `2027-01-31`. */
export function localDate(now = new Date()): string {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

export function addDays(date: string, days: number): string {
  return new Date(Date.UTC(1970, 0, 1 + dayNumber(date) + days)).toISOString().slice(0, 10);
}

/** How many days in a row were played, up to and with `last`. */
export function runEndingOn(last: string, played: ReadonlyMap<string, unknown>): number {
  let days = 0;
  while (played.has(addDays(last, -days))) days++;
  return days;
}

/** A streak lives until a whole day is missed. After a journey west, its last day can be tomorrow. */
export function streakOn(today: string, played: ReadonlyMap<string, unknown>): number {
  const last = [1, 0, -1].map((days) => addDays(today, days)).find((date) => played.has(date));
  return last === undefined ? 0 : runEndingOn(last, played);
}

/** One result for each date. Each has a key of its own, so that tabs and restored backups add to each other. */
export class DailyResults<Result> {
  constructor(
    private readonly prefix: string,
    private readonly schema: z.ZodMiniType<Result>,
  ) {}

  all(): Map<string, Result> {
    return recallUnder(this.prefix, this.schema);
  }

  /** Keeps `result` unless the date has one. The answer has the one that stands, even where nothing can be stored. */
  keepFirst(date: string, result: Result): { first: Result; run: number } {
    const results = this.all();
    const first = results.get(date) ?? result;
    if (!results.has(date)) remember(this.prefix + date, result);
    return { first, run: runEndingOn(date, results.set(date, first)) };
  }
}

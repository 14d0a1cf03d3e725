import type { Result } from "./club.ts";

/** In milliseconds. A rule about gaps needs no time zone, and lets a night run past midnight. */
const LONGEST_GAP = 6 * 60 * 60 * 1000;

/** Results in order, split wherever six hours passed without one. */
export function nightsOf(results: Result[]): Result[][] {
  const nights: Result[][] = [];
  for (const result of results) {
    const night = nights.at(-1);
    const last = night?.at(-1);
    if (night && last && result.finishedAt - last.finishedAt < LONGEST_GAP) night.push(result);
    else nights.push([result]);
  }
  return nights;
}

import type { Situation } from "../rules/state.ts";

const PRINTED_MINUTES = 60;

/** How much of the tape has run at a play time, from 0 to 1, and how many minutes its clock counts down from. */
export function tapeProgress(
  { state, station, timed }: Situation,
  playTime: number,
): { progress: number; minutes: number } {
  const isOwnTape = timed && station.pieces.videoStart !== null;
  const minutes = isOwnTape ? state.tapeLength / 60_000 : PRINTED_MINUTES;
  if (state.heard?.kind === "destruction") return { progress: 1, minutes };
  if (!state.started) return { progress: 0, minutes };
  const elapsed = timed ? playTime - state.zero : state.elapsed;
  return { progress: Math.min(1, Math.max(0, elapsed / state.tapeLength)), minutes };
}

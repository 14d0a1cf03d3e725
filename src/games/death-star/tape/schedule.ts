import type { Chance } from "../../../engine/chance.ts";
import { best, range, sum } from "../../../engine/lists.ts";
import type { CueKind } from "./cue.ts";

export interface TapePlan {
  /** From the start signal to the planet's end, in milliseconds. */
  length: number;
  escapeEvery: number;
  /** 1 for a game of about 50 rounds. A longer game gets more orders. */
  density: number;
  use: "screen" | "box";
}

export interface Slot {
  at: number;
  kind: CueKind;
  symbol: string | null;
}

/** Cues of one kind, spread over a stretch of the tape given in fractions. */
interface Run {
  kind: CueKind;
  count: number;
  from: number;
  to: number;
  symbol?: string | null;
}

export const PUPIL_CALL = 0.55;
export const ALARM = 0.68;
export const COUNTDOWN = 0.92;
const CHATTER_EVERY = 150_000;

function runs({ length, density }: TapePlan, symbols: (string | null)[]): Run[] {
  const times = (count: number): number => Math.round(count * density);
  const chatter = Math.max(3, Math.round(length / CHATTER_EVERY));
  return [
    { kind: "pupil", count: 1, from: PUPIL_CALL - 0.01, to: PUPIL_CALL + 0.01 },
    { kind: "alarm", count: 1, from: ALARM - 0.01, to: ALARM + 0.01 },
    { kind: "countdown", count: 3, from: COUNTDOWN, to: 0.99 },
    { kind: "rotate", count: 1, from: 0.74, to: 0.82 },
    { kind: "pupil-rotate", count: 1, from: 0.82, to: 0.9 },
    { kind: "raid", count: 1, from: 0.75, to: 0.86 },
    ...symbols.map((symbol): Run => ({ kind: "memory", count: 1, from: 0.73, to: COUNTDOWN, symbol })),
    { kind: "escort", count: times(2), from: 0.57, to: 0.64 },
    { kind: "search", count: times(2), from: 0.25, to: 0.54 },
    ...symbols.map((symbol): Run => ({ kind: "memory", count: times(2), from: 0.15, to: 0.68, symbol })),
    { kind: "dark", count: times(4), from: 0.08, to: 0.52 },
    { kind: "rotate", count: times(1), from: 0.2, to: 0.68 },
    { kind: "codes", count: times(1), from: 0.1, to: 0.68 },
    { kind: "patrol", count: times(5), from: 0.1, to: 0.9 },
    { kind: "standing", count: times(4), from: 0.12, to: 0.68 },
    { kind: "address", count: chatter + 1, from: 0.02, to: 0.66 },
    { kind: "confusion", count: Math.ceil(chatter / 2), from: 0.05, to: 0.66 },
  ];
}

/**
 * Cuts the tape into equal beats, so that no two lines overlap. Escapes fall on a regular beat, and
 * every other cue takes the free beat in its stretch that is nearest to a time drawn for it.
 */
export function schedule(plan: TapePlan, symbols: (string | null)[], chance: Chance): Slot[] {
  const wanted = runs(plan, symbols);
  const escapes = plan.length / plan.escapeEvery;
  const beatsAnEscape = Math.ceil((sum(wanted.map(({ count }) => count)) * 1.15) / escapes) + 1;
  const beat = plan.escapeEvery / beatsAnEscape;
  const beats = range(Math.floor(plan.length / beat - 0.5) + 1).slice(1);
  const time = (number: number): number => Math.round(number * beat);
  const slots = beats
    .filter((number) => number % beatsAnEscape === 0)
    .map((number): Slot => ({ at: time(number), kind: "escape", symbol: null }));
  const free = new Set(beats.filter((number) => number % beatsAnEscape !== 0).map(time));

  for (const { kind, count, from, to, symbol = null } of wanted) {
    const penalty = (at: number): number => (at < from * plan.length || at > to * plan.length ? 1 : 0);
    for (const nth of range(count)) {
      const drawn = from + ((to - from) * (nth + chance.fraction())) / count;
      const at = best([...free], (each) => -Math.abs(each / plan.length - drawn) - penalty(each));
      free.delete(at);
      slots.push({ at, kind, symbol });
    }
  }
  return slots.sort((a, b) => a.at - b.at);
}

/** The printed tape flashes an escape at regular intervals. Ninety seconds is our guess. */
export const PRINTED_ESCAPE = 90_000;

/** A tape for people who play on the printed board. */
export function boxPlan(minutes: number): TapePlan {
  return { length: minutes * 60_000, escapeEvery: PRINTED_ESCAPE, density: minutes / 30, use: "box" };
}

import type { Effect, Role } from "../rules/vocabulary.ts";

export const CUE_KINDS = [
  "intro",
  "start",
  "address",
  "standing",
  "patrol",
  "search",
  "raid",
  "codes",
  "rotate",
  "pupil-rotate",
  "escape",
  "memory",
  "dark",
  "pupil",
  "escort",
  "alarm",
  "confusion",
  "countdown",
  "destruction",
] as const;
export type CueKind = (typeof CUE_KINDS)[number];

export const LINE_USES = ["screen", "box", "both"] as const;

/** One of the edition's lines, from which tapes are written. */
export interface TapeLine {
  kind: CueKind;
  /** Whether it suits a game on the screen, a game on the printed board, or both. */
  use: (typeof LINE_USES)[number];
  who: Role | null;
  text: string;
  effects: Effect[];
}

/** A tape is a list of these in order of time. It knows nothing of the state of play. */
export interface Cue {
  /** Milliseconds from the start signal. The introduction comes before it. */
  at: number;
  kind: CueKind;
  text: string;
  who: Role | null;
  effects: Effect[];
  /** A Memory Bank clip's symbol. A clip without one lets any Memory Bank card be played. */
  symbol: string | null;
  /** How long it shows, in milliseconds, where a cue sheet says. */
  lasts?: number;
}

/** How long a Memory Bank symbol shows, in milliseconds. */
export const CLIP_WINDOW = 15_000;

/** About how long a line takes to say, in milliseconds. */
export function speakingTime(text: string): number {
  return 1200 + text.length * 65;
}

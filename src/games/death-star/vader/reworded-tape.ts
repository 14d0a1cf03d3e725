import type { Chance } from "../../../engine/chance.ts";
import { sum } from "../../../engine/lists.ts";
import type { Pieces } from "../rules/pieces.ts";
import { type Cue, speakingTime } from "../tape/cue.ts";
import { type HeardLines, wordingsOf } from "./lines.ts";

const SEEDS = 2 ** 30;

/** A whole tape in wordings not yet heard, for Tape only. The introduction is timed anew to fit them. */
export function rewordedTape(tape: Cue[], pieces: Pieces, heard: HeardLines, chance: Chance): Cue[] {
  const cues = tape.map((cue) => {
    const wordings = wordingsOf(cue, pieces);
    return wordings ? { ...cue, text: heard.choose(wordings, chance.below(SEEDS)) } : cue;
  });
  const intro = cues.filter(({ kind }) => kind === "intro");
  const timed = intro.map((cue, index) => ({
    ...cue,
    at: -sum(intro.slice(index).map(({ text }) => speakingTime(text))),
  }));
  return [...timed, ...cues.slice(intro.length)];
}

import { sum } from "../engine/lists.ts";
import type { Wording } from "../engine/comparisons.ts";
import type { TurnEnds } from "../engine/review-guide.ts";

/** A smaller difference would not show in the rounded figures. */
const LEAST_DIFFERENCE = 0.15;
/** A second reason is given if it weighs at least this share of the first. */
const WORTH_ADDING = 0.4;

/** Something that a player could count at the end of a turn. What is so or not counts as 1 or 0. */
export interface Measure<State> {
  of(state: State): number | boolean;
  /** Roughly what one more of it adds to the chance to win. It only ranks the reasons. */
  worth: number;
  wording: Wording;
}

/** The one or two things in which the better move gains most on the move made. `null` if it gains in none. */
export function contrast<State>(measures: Measure<State>[], ends: TurnEnds<State>): string | null {
  const gains = measures
    .map((measure) => {
      const meanIn = (states: State[]): number =>
        sum(states.map((state) => Number(measure.of(state)))) / states.length;
      const [better, played] = [meanIn(ends.better), meanIn(ends.played)];
      return { wording: measure.wording, better, played, gain: measure.worth * (better - played) };
    })
    .filter(({ better, played, gain }) => gain > 0 && Math.abs(better - played) >= LEAST_DIFFERENCE)
    .sort((one, other) => other.gain - one.gain);
  const [first] = gains;
  if (!first) return null;
  return gains
    .slice(0, 2)
    .filter(({ gain }) => gain >= WORTH_ADDING * first.gain)
    .map(({ wording, better, played }) => wording(better, played))
    .join(" ");
}

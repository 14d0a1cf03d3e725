import type { Chance } from "../engine/chance.ts";
import type { Rules, Seat, GameTypes } from "../engine/game.ts";
import { at } from "../engine/lists.ts";

/** An action, with a first guess at the seat's chance of winning after it. */
export interface Candidate<Action> {
  action: Action;
  estimate: number;
}

/** A seat's turn to choose, in a state that was sampled. */
export interface Decision<S extends GameTypes> {
  state: S["state"];
  seat: Seat;
  actions: S["action"][];
  chance: Chance;
}

/** All that the search knows about one game. */
export interface SearchGuide<S extends GameTypes> {
  /** They may use a fast model of what is costly. */
  rules: Rules<S>;
  /** The actions worth searching, best first. There is at least one. */
  candidates(decision: Decision<S>): Candidate<S["action"]>[];
  /** How everyone plays beyond the tree. */
  rolloutAction(decision: Decision<S>): S["action"];
  /** Whether to stop, this many turns and steps after the root, and evaluate the position. */
  isHorizon(state: S["state"], turns: number, steps: number): boolean;
  /** Each seat's chance of winning a game that is not over. */
  winChances(state: S["state"]): number[];
  /** From 0 to 1: the weight of a first estimate against what the search finds. */
  estimateWeight: number;
}

/** The best few within `margin` of the best. Equal estimates are taken for one move under two names. */
export function shortlist<Action>(
  candidates: Candidate<Action>[],
  width: number,
  margin: number,
): Candidate<Action>[] {
  const sorted = candidates.toSorted((one, other) => other.estimate - one.estimate);
  const least = at(sorted, 0).estimate - margin;
  return sorted
    .filter(({ estimate }, index) => estimate >= least && estimate !== sorted[index - 1]?.estimate)
    .slice(0, width);
}

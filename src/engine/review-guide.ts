import type { Chance } from "./chance.ts";
import type { GameTypes, Seat } from "./game-types.ts";

/** A seat's turn to choose, and the actions that it may choose from. */
interface Decision<S extends GameTypes> {
  state: S["state"];
  seat: Seat;
  actions: S["action"][];
  chance: Chance;
}

/** How the turn ended after each of two moves, in samples that fit the player's view. */
export interface TurnEnds<State> {
  better: State[];
  played: State[];
}

/** A move that was made, and a better one. */
interface Comparison<S extends GameTypes> {
  /** The state in which `seat` chose. */
  state: S["state"];
  seat: Seat;
  better: S["action"];
  played: S["action"];
  ends: TurnEnds<S["state"]>;
}

/** All that a review needs to know of one game. The first four members are those of its search guide. */
export interface ReviewGuide<S extends GameTypes, Rules> {
  /** They may use a fast model of what is costly. */
  rules: Rules;
  /** Each seat's chance of winning, at the start of a turn. A shared win is split. */
  winChances(state: S["state"]): number[];
  /** The actions worth trying, best first. There is at least one. */
  candidates(decision: Decision<S>): { action: S["action"] }[];
  /** How everyone plays the rest of a turn. */
  rolloutAction(decision: Decision<S>): S["action"];
  /** A copy of the state in which what nobody has seen yet, such as a deck's order, is drawn again. */
  redeal(state: S["state"], chance: Chance): S["state"];
  /** Whether the action can be weighed against others. A guess, or a card that players carry out, cannot. */
  isJudged(action: S["action"]): boolean;
  /** What the better move gains, told to the seat that chose. `null` if nothing shows by the end of the turn. */
  whyBetter(comparison: Comparison<S>): string | null;
  /** Whether the action only selects a piece. It is judged together with the action that follows it. */
  isSelection?(action: S["action"]): boolean;
  /** For an action that is not among the listed ones: the nearest that is, and words for what was done. */
  nearestListed?(
    state: S["state"],
    seat: Seat,
    action: S["action"],
  ): { action: S["action"]; label: string } | null;
  /** The state to play on from, if one that is sampled from the seat's view will not do. */
  stateToRetry?(state: S["state"], chance: Chance): S["state"];
  /** Seats that win together. Left out, each seat plays for itself. */
  teams?: Seat[][];
  /** What a reader must know about how this game is counted. */
  notes: string[];
}

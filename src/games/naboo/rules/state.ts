import type { Outcome, Seat, StepContext } from "../../../engine/game.ts";
import type { Aim } from "../physics/aim.ts";
import type { Fall, Recording } from "../physics/recording.ts";
import type { Board } from "./board.ts";
import type { Face, Figure, Pieces, Side, SlotAction, Square } from "./pieces.ts";

export type AimHelp = "none" | "short" | "full" | "steady";

export type Options = {
  teams: "shared" | "split";
  /** Turns a side, or 0 for no limit. */
  turnLimit: number;
  aimHelp: AimHelp[];
  headStart: "none" | "naboo" | "federation";
};

/** The figure that has just moved, and the zone it has emptied and may still advance into. */
export interface AttackRun {
  figure: Figure;
  opened: Square | null;
}

export type Phase =
  | { name: "opening"; rolls: (Face | null)[] }
  | { name: "wall"; misses: number; drawOffered: boolean }
  | { name: "draw-offer"; misses: number; unasked: Seat[] }
  | { name: "roll"; to: "move" | "escape" }
  | { name: "move"; roll: Face; figure: Figure | null }
  | ({ name: "attack" } & AttackRun)
  | ({ name: "defend"; target: Figure; roll: Face } & AttackRun)
  | { name: "launch" }
  | { name: "escape"; left: number }
  | { name: "over"; outcome: Outcome };

export type PhaseOf<Name extends Phase["name"]> = Extract<Phase, { name: Name }>;

/** Where each figure stands, or `null` while it is captured. */
export type Placement = (Square | null)[];

/** Nothing in this game is hidden, so the whole state is public, and is every view. */
export interface State {
  players: number;
  /** These two lists are never changed in place, so copies share them. */
  bots: Seat[];
  resigned: Seat[];
  squares: Placement;
  /** Whose turn it is. A partner plays it for a seat that has resigned. */
  seat: Seat;
  /** Turns begun. */
  turns: number;
  phase: Phase;
}

export type Action =
  | { type: "roll" }
  | ({ type: "shoot" } & Aim)
  | { type: "shoot-at-slot"; slot: number }
  | { type: "shoot-at-figure"; figure: Figure }
  | { type: "pick"; figure: Figure }
  | { type: "move"; to: Square }
  | { type: "attack"; figure: Figure }
  | { type: "advance" }
  | { type: "free"; figure: Figure }
  | { type: "free-most" }
  | { type: "pass" }
  | { type: "offer-draw" }
  | { type: "answer-draw"; accept: boolean };

export type Purpose = "opening" | "move" | "escape" | "attack" | "defend";
export type IdleReason = "passed" | "no-captives" | "no-spot" | "boxed-in" | "no-figures";

interface Shot {
  seat: Seat;
  aim: Aim;
  /** The recording. Stored games have it under this key. */
  film: Recording;
}

export type Event =
  | { type: "turn-began"; seat: Seat }
  | { type: "rolled"; seat: Seat; face: Face; purpose: Purpose }
  | { type: "tied"; face: Face }
  | { type: "opening-won"; side: Side }
  | ({ type: "wall-shot"; slot: number | null } & Shot)
  | { type: "wall-missed"; seat: Seat }
  | { type: "slot-hit"; seat: Seat; slot: number; action: SlotAction }
  | ({ type: "launch-shot"; captured: Fall[]; shielded: Figure[] } & Shot)
  | { type: "big-hit" }
  | { type: "shot-judged"; seat: Seat; captured: Fall[]; shielded: Figure[] }
  | { type: "moved"; figure: Figure; path: Square[] }
  | { type: "attacked"; figure: Figure; target: Figure }
  | { type: "fight-won"; winner: Figure; loser: Figure }
  | { type: "zone-taken"; zone: number; side: Side }
  | { type: "freed"; figure: Figure; square: Square }
  | { type: "idled"; seat: Seat; why: IdleReason }
  | { type: "draw-offered"; seat: Seat }
  | { type: "draw-declined"; seat: Seat }
  | { type: "resigned"; seat: Seat };

export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;

export interface Naboo {
  state: State;
  action: Action;
  event: Event;
  view: State;
  options: Options;
  edition: Pieces;
  pieces: Pieces;
}

/** What is fixed for a whole game. */
export interface RuleConfig {
  board: Board;
  options: Options;
}

/** What a rule needs to change the game. */
export interface RuleContext extends RuleConfig {
  state: State;
  step: StepContext<Event>;
}

export function copyState({ players, bots, resigned, squares, seat, turns, phase }: State): State {
  return { players, bots, resigned, squares: [...squares], seat, turns, phase };
}

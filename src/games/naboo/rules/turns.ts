import type { Seat, StepContext } from "../../../engine/game.ts";
import { at, range } from "../../../engine/lists.ts";
import {
  actor,
  commanded,
  commanderOf,
  isSplit,
  nextSeat,
  playedBy,
  type RuleConfig,
  sideOfSeat,
  standing,
  zonesHeld,
} from "./armies.ts";
import { emit, type RuleContext } from "./context.ts";
import { enemyOf, type Figure, type Side, SIDES } from "./pieces.ts";
import type { Event, IdleReason, State } from "./state.ts";

function seatsOf(state: State, side: Side | null): Seat[] {
  return range(state.players).filter((seat) => sideOfSeat(seat) === side && !state.resigned.includes(seat));
}

export function finish(state: State, winner: Side | null, ending: string): void {
  state.phase = { name: "over", outcome: { winners: seatsOf(state, winner), ending } };
}

/** Ends the game if a side holds every zone or has no figure left. */
export function settleVictory({ board, state }: RuleContext): boolean {
  const [survivor, rival] = SIDES.filter((side) => standing(board, state.squares, side).length > 0);
  const holderOfAll = SIDES.find((side) => zonesHeld(board, state.squares, side) === board.zones.length);
  if (survivor === undefined) finish(state, null, "draw");
  else if (rival === undefined) finish(state, survivor, "captured-all");
  else if (holderOfAll !== undefined) finish(state, holderOfAll, "zones");
  return state.phase.name === "over";
}

function finishOnPoints({ board, state }: RuleContext): void {
  const zoneLead = zonesHeld(board, state.squares, 0) - zonesHeld(board, state.squares, 1);
  const lead =
    zoneLead || standing(board, state.squares, 0).length - standing(board, state.squares, 1).length;
  if (lead === 0) finish(state, null, "turn-limit");
  else finish(state, lead > 0 ? 0 : 1, "turn-limit");
}

export function beginTurn(context: RuleContext, seat: Seat): void {
  const player = playedBy(context.state, seat);
  if (commanded(context, context.state, seat).length > 0) emit(context, { type: "turn-began", seat: player });
  else idle(context, "no-figures", player);
}

export function endTurn(context: RuleContext): void {
  const { state, options } = context;
  if (options.turnLimit > 0 && state.turns === 2 * options.turnLimit) finishOnPoints(context);
  else beginTurn(context, nextSeat(state));
}

/** Ends a turn in which nothing was done, and says why. */
export function idle(context: RuleContext, why: IdleReason, seat = actor(context.state)): void {
  emit(context, { type: "idled", seat, why });
  endTurn(context);
}

/** A figure's own commander rolls for it; for a shared army, whoever plays next. */
export function defender({ board, options }: RuleConfig, state: State, figure: Figure): Seat {
  return playedBy(state, isSplit(options, state.players) ? commanderOf(board, figure) : nextSeat(state));
}

export function waitingOn(config: RuleConfig, state: State): Seat[] {
  const { phase } = state;
  switch (phase.name) {
    case "over":
      return [];
    case "opening":
      return SIDES.filter((side) => phase.rolls[side] === null).map((side) => playedBy(state, side));
    case "defend":
      return [defender(config, state, phase.target)];
    case "draw-offer":
      return [playedBy(state, at(phase.unasked, 0))];
    default:
      return [actor(state)];
  }
}

export function resign(state: State, seat: Seat, step: StepContext<Event>): void {
  const side = sideOfSeat(seat);
  emit({ state, step }, { type: "resigned", seat });
  if (seatsOf(state, side).length === 0) finish(state, enemyOf(side), "resigned");
}

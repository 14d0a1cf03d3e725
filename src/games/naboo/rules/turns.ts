import type { Seat } from "../../../engine/game.ts";
import { actor, commanded, commanderOf, isSplit, nextSeat, playedBy, sideOfSeat } from "./armies.ts";
import { emit } from "./reducer.ts";
import { enemyOf, type Figure } from "./pieces.ts";
import type { IdleReason, RuleConfig, RuleContext, State } from "./state.ts";
import { finish, finishOnPoints, seatsOf } from "./winning.ts";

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

export function resign(context: RuleContext, seat: Seat): void {
  const { state } = context;
  const side = sideOfSeat(seat);
  emit(context, { type: "resigned", seat });
  if (seatsOf(state, side).length === 0) finish(state, enemyOf(side), "resigned");
}

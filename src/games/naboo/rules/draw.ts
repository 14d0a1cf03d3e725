import type { Seat } from "../../../engine/game.ts";
import { actor, people, sideOfSeat } from "./armies.ts";
import { emit } from "./reducer.ts";
import type { PhaseOf, RuleContext, State } from "./state.ts";
import { finish } from "./winning.ts";

/** A draw is a way out of endless play, so it is not on offer in a game of the usual length. */
export const TURNS_BEFORE_DRAW = 20;

export function mayOfferDraw(state: State, phase: PhaseOf<"wall">): boolean {
  if (phase.drawOffered || state.turns <= 2 * TURNS_BEFORE_DRAW) return false;
  const present = people(state);
  return (
    present.includes(actor(state)) && present.some((seat) => sideOfSeat(seat) !== sideOfSeat(state.seat))
  );
}

/** Every other person at the table must accept. */
export function answerDraw(
  context: RuleContext,
  phase: PhaseOf<"draw-offer">,
  seat: Seat,
  accepts: boolean,
): void {
  const unasked = phase.unasked.slice(1);
  if (!accepts) emit(context, { type: "draw-declined", seat });
  else if (unasked.length > 0) context.state.phase = { ...phase, unasked };
  else finish(context.state, null, "draw");
}

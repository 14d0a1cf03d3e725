import type { Seat } from "../../../engine/game.ts";
import { range } from "../../../engine/lists.ts";
import { sideOfSeat } from "./armies.ts";
import type { PhaseOf, State } from "./state.ts";
import { actor, finish, type RuleContext } from "./turns.ts";

/** A draw is a way out of endless play, so it is not on offer in a game of the usual length. */
export const TURNS_BEFORE_DRAW = 20;

function people({ players, bots, resigned }: State): Seat[] {
  return range(players).filter((seat) => !bots.includes(seat) && !resigned.includes(seat));
}

export function mayOfferDraw(state: State, phase: PhaseOf<"wall">): boolean {
  if (phase.drawOffered || state.turns <= 2 * TURNS_BEFORE_DRAW) return false;
  const present = people(state);
  return (
    present.includes(actor(state)) && present.some((seat) => sideOfSeat(seat) !== sideOfSeat(state.seat))
  );
}

export function offerDraw({ state, step }: RuleContext, { misses }: PhaseOf<"wall">): void {
  const seat = actor(state);
  state.phase = { name: "draw-offer", misses, unasked: people(state).filter((other) => other !== seat) };
  step.emit({ type: "draw-offered", seat });
}

/** Every other person at the table must accept. */
export function answerDraw(
  { state, step }: RuleContext,
  phase: PhaseOf<"draw-offer">,
  seat: Seat,
  accepts: boolean,
): void {
  const unasked = phase.unasked.slice(1);
  if (!accepts) {
    state.phase = { name: "wall", misses: phase.misses, drawOffered: true };
    step.emit({ type: "draw-declined", seat });
  } else if (unasked.length > 0) state.phase = { ...phase, unasked };
  else finish(state, null, "draw");
}

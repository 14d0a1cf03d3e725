import type { Seat } from "../../../engine/game.ts";
import { playedBy, sideOfSeat } from "./armies.ts";
import { emit } from "./reducer.ts";
import type { Face } from "./pieces.ts";
import type { PhaseOf, Purpose, RuleContext } from "./state.ts";
import { beginTurn } from "./turns.ts";

const FORCE_STEPS = 7;

export function stepsFor(face: Face): number {
  return face === "force" ? FORCE_STEPS : face;
}

/** The Force is above every number. */
export function rank(face: Face): number {
  return face === "force" ? Infinity : face;
}

export function roll(context: RuleContext, seat: Seat, purpose: Purpose): Face {
  const face = context.step.chance.pick(context.board.die);
  emit(context, { type: "rolled", seat, face, purpose });
  return face;
}

interface Roller {
  seat: Seat;
  purpose: Purpose;
  face: Face;
}

/** Whether the first roller beats the second. On a tie both roll again. */
export function outrolls(context: RuleContext, first: Roller, second: Roller): boolean {
  if (first.face !== second.face) return rank(first.face) > rank(second.face);
  emit(context, { type: "tied", face: first.face });
  const again = (roller: Roller): Roller => ({ ...roller, face: roll(context, roller.seat, roller.purpose) });
  return outrolls(context, again(first), again(second));
}

export function rollForFirstTurn(context: RuleContext, phase: PhaseOf<"opening">, seat: Seat): void {
  const { state } = context;
  const rolls = phase.rolls.with(sideOfSeat(seat), roll(context, seat, "opening"));
  state.phase = { name: "opening", rolls };
  const [naboo, federation] = rolls;
  if (!naboo || !federation) return;
  const nabooLeads = outrolls(
    context,
    { seat: playedBy(state, 0), purpose: "opening", face: naboo },
    { seat: playedBy(state, 1), purpose: "opening", face: federation },
  );
  const side = nabooLeads ? 0 : 1;
  emit(context, { type: "opening-won", side });
  beginTurn(context, side);
}

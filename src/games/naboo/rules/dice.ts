import type { Seat } from "../../../engine/game.ts";
import { sideOfSeat, standIn } from "./armies.ts";
import type { Face } from "./pieces.ts";
import type { PhaseOf, Purpose } from "./state.ts";
import { beginTurn, type Play } from "./turns.ts";

const FORCE_STEPS = 7;

export function stepsFor(face: Face): number {
  return face === "force" ? FORCE_STEPS : face;
}

/** The Force is above every number. */
export function rank(face: Face): number {
  return face === "force" ? Infinity : face;
}

export function faceName(face: Face): string {
  return face === "force" ? "the Force" : String(face);
}

export function roll({ board, turn }: Play, seat: Seat, purpose: Purpose): Face {
  const face = turn.chance.pick(board.die);
  turn.emit({ type: "rolled", seat, face, purpose });
  return face;
}

interface Roller {
  seat: Seat;
  purpose: Purpose;
  face: Face;
}

/** Whether the first roller beats the second. On a tie both roll again. */
export function outrolls(play: Play, first: Roller, second: Roller): boolean {
  if (first.face !== second.face) return rank(first.face) > rank(second.face);
  play.turn.emit({ type: "tied", face: first.face });
  const again = (roller: Roller): Roller => ({ ...roller, face: roll(play, roller.seat, roller.purpose) });
  return outrolls(play, again(first), again(second));
}

export function rollForFirstTurn(play: Play, phase: PhaseOf<"opening">, seat: Seat): void {
  const { state, turn } = play;
  const rolls = phase.rolls.with(sideOfSeat(seat), roll(play, seat, "opening"));
  state.phase = { name: "opening", rolls };
  const [naboo, federation] = rolls;
  if (!naboo || !federation) return;
  const nabooLeads = outrolls(
    play,
    { seat: standIn(state, 0), purpose: "opening", face: naboo },
    { seat: standIn(state, 1), purpose: "opening", face: federation },
  );
  const side = nabooLeads ? 0 : 1;
  turn.emit({ type: "opening-won", side });
  beginTurn(play, side);
}

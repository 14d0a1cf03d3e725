import type { Seat } from "../../../engine/game.ts";
import { range } from "../../../engine/lists.ts";
import { sideOfSeat, standing, zonesHeld } from "./armies.ts";
import { type Side, SIDES } from "./pieces.ts";
import type { RuleContext, State } from "./state.ts";

export function seatsOf(state: State, side: Side | null): Seat[] {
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

export function finishOnPoints({ board, state }: RuleContext): void {
  const zoneLead = zonesHeld(board, state.squares, 0) - zonesHeld(board, state.squares, 1);
  const lead =
    zoneLead || standing(board, state.squares, 0).length - standing(board, state.squares, 1).length;
  if (lead === 0) finish(state, null, "turn-limit");
  else finish(state, lead > 0 ? 0 : 1, "turn-limit");
}

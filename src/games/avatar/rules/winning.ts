import type { Seat } from "../../../engine/game.ts";
import { at, range, sum } from "../../../engine/lists.ts";
import { POINTS_TO_WIN } from "./pieces.ts";
import { emit } from "./reducer.ts";
import { type PublicState, type RuleContext } from "./state.ts";

export function seatsInPlay({ warriors }: PublicState): Seat[] {
  return range(warriors.length).filter((seat) => !at(warriors, seat).resigned);
}

export function leaders(state: PublicState): Seat[] {
  const seats = seatsInPlay(state);
  const most = Math.max(...seats.map((seat) => at(state.warriors, seat).points));
  return seats.filter((seat) => at(state.warriors, seat).points === most);
}

export function winnersIfTreeFalls(state: PublicState): Seat[] {
  return state.teamGoal === null ? leaders(state) : [];
}

export function teamPoints({ warriors }: PublicState): number {
  return sum(warriors.map(({ points }) => points));
}

export function endGame(
  context: RuleContext,
  winners: Seat[],
  ending: "points" | "tree-destroyed" | "resigned",
): void {
  emit(context, { type: "game-ended", outcome: { winners, ending } });
}

/** To be called whenever a seat has scored. */
export function endIfWon(context: RuleContext, seat: Seat): void {
  const { state } = context;
  if (state.teamGoal === null) {
    if (at(state.warriors, seat).points >= POINTS_TO_WIN) endGame(context, [seat], "points");
  } else if (teamPoints(state) >= state.teamGoal) {
    endGame(context, seatsInPlay(state), "points");
  }
}

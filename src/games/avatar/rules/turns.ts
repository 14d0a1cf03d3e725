import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { discardPending } from "./cards.ts";
import { completeChallenges } from "./challenges.ts";
import { emit } from "./reducer.ts";
import type { RuleContext } from "./state.ts";
import { endGame, seatsInPlay } from "./winning.ts";

export function beginTurn(context: RuleContext, seat: Seat): void {
  emit(context, { type: "turn-began", seat });
  completeChallenges(context);
}

export function endTurn(context: RuleContext): void {
  const { state } = context;
  if (state.outcome !== null) return;
  let seat = state.active;
  do seat = (seat + 1) % state.warriors.length;
  while (at(state.warriors, seat).resigned);
  beginTurn(context, seat);
}

/** The leaver's Woodsprites go back to the pool. Their cards stay out of the game, unseen. */
export function resign(context: RuleContext, seat: Seat): void {
  const { state } = context;
  emit(context, { type: "resigned", seat });
  const remaining = seatsInPlay(state);
  const fewestToPlayOn = state.teamGoal === null ? 2 : 1;
  if (remaining.length < fewestToPlayOn) return endGame(context, remaining, "resigned");
  if (seat !== state.active) return;
  discardPending(context);
  endTurn(context);
}

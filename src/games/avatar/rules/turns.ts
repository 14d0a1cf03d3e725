import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { battle } from "./battle.ts";
import { discardPending, mightPlayCard, playCard, resumeAssist } from "./cards.ts";
import { completeChallenges } from "./challenges.ts";
import { actionsBesidesCards } from "./legal.ts";
import { drawCard, drawWoodsprites } from "./drawing.ts";
import { invade } from "./invasion.ts";
import { movePawn } from "./movement.ts";
import { HOMETREE, WOODSPRITES_A_DRAW } from "./pieces.ts";
import { emit } from "./reducer.ts";
import { type Action, type RuleContext } from "./state.ts";
import { endGame, seatsInPlay } from "./winning.ts";

export function beginTurn(context: RuleContext, seat: Seat): void {
  emit(context, { type: "turn-began", seat });
  completeChallenges(context);
}

function endTurn(context: RuleContext): void {
  const { state } = context;
  if (state.outcome !== null) return;
  const seats = seatsInPlay(state);
  beginTurn(context, seats.find((seat) => seat > state.active) ?? at(seats, 0));
}

function performAction(context: RuleContext, action: Action): void {
  const { state } = context;
  switch (action.type) {
    case "roll-invasion":
      state.phase = "movement";
      return invade(context, 1);
    case "move":
      state.phase = "action";
      return movePawn(context, action.to);
    case "battle":
      return battle(context);
    case "draw-card":
      return drawCard(context);
    case "draw-woodsprites":
      return drawWoodsprites(context, WOODSPRITES_A_DRAW);
    case "pass":
      return emit(context, { type: "passed", seat: state.active });
    case "play":
      return playCard(context, action.card);
    case "choose":
      return resumeAssist(context, action.space);
  }
}

/** The only action left, when everyone can see that no card could come first. Rolls are never forced. */
function forcedAction({ state, pieces }: RuleContext): Action | null {
  if (state.outcome !== null || state.pending !== null || state.phase !== "action") return null;
  if (mightPlayCard(state, pieces)) return null;
  const actions = actionsBesidesCards(state, pieces);
  return actions.length === 1 ? at(actions, 0) : null;
}

export function applyAction(context: RuleContext, action: Action): void {
  const { state } = context;
  const endsTurn = state.phase === "action" && state.pending === null && action.type !== "play";
  if (state.pending !== null && action.type !== "choose") resumeAssist(context, HOMETREE);
  else performAction(context, action);
  completeChallenges(context);
  if (endsTurn) return endTurn(context);
  const forced = forcedAction(context);
  if (forced) applyAction(context, forced);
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

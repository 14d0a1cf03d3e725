import { at } from "../../../engine/lists.ts";
import { battle } from "./battle.ts";
import { discardPending, mightPlayCard, playCard, resumeAssist } from "./cards.ts";
import { completeChallenges } from "./challenges.ts";
import { actionsBesidesCards } from "./legal.ts";
import { drawCard, drawWoodsprites } from "./drawing.ts";
import { invade } from "./invasion.ts";
import { claim, mayClaim, takeStep } from "./manual-cards.ts";
import { movePawn } from "./movement.ts";
import { HOMETREE, WOODSPRITES_A_DRAW } from "./pieces.ts";
import { emit } from "./reducer.ts";
import type { Action, RuleContext } from "./state.ts";
import { endTurn } from "./turns.ts";

function applyAction(context: RuleContext, action: Action): void {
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
    case "finish":
      return discardPending(context);
    case "claim":
      return claim(context);
    case "step":
      return takeStep(context, action.phrase);
  }
}

/** The only action left, when everyone can see that no card could come first. Rolls are never forced. */
function forcedAction({ state, pieces }: RuleContext): Action | null {
  if (state.outcome !== null || state.pending !== null || state.phase !== "action") return null;
  if (mightPlayCard(state, pieces) || mayClaim(state, pieces)) return null;
  const actions = actionsBesidesCards(state, pieces);
  return actions.length === 1 ? at(actions, 0) : null;
}

export function apply(context: RuleContext, action: Action): void {
  const { state } = context;
  const endsTurn =
    state.phase === "action" && state.pending === null && action.type !== "play" && action.type !== "claim";
  const isRollForCard =
    state.pending !== null && (action.type === "battle" || action.type === "roll-invasion");
  if (isRollForCard) resumeAssist(context, HOMETREE);
  else applyAction(context, action);
  completeChallenges(context);
  if (endsTurn) return endTurn(context);
  const forced = forcedAction(context);
  if (forced) apply(context, forced);
}

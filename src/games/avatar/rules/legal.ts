import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { REFUSALS } from "../text/refusals.ts";
import { cardRefusal, pendingEffect } from "./cards.ts";
import { canDrawCard } from "./drawing.ts";
import { targets } from "./effects.ts";
import { destinations } from "./movement.ts";
import { HOMETREE, type Pieces, type Place, placeName } from "./pieces.ts";
import { type Action, activeWarrior, rdaOn, type PublicState } from "./state.ts";

function turnActions(state: PublicState): Action[] {
  const { place } = activeWarrior(state);
  const actions: Action[] = [];
  if (place === HOMETREE && state.pool > 0) actions.push({ type: "draw-woodsprites" });
  if (rdaOn(state, place) > 0) actions.push({ type: "battle" });
  if (place !== HOMETREE && canDrawCard(state)) actions.push({ type: "draw-card" });
  // Battle is never forced, so with nothing to draw a player may decline it.
  if (actions.every(({ type }) => type === "battle")) actions.push({ type: "pass" });
  return actions;
}

/** What the active player can do, leaving out the cards in their hand. */
export function actionsBesidesCards(state: PublicState, pieces: Pieces): Action[] {
  const effect = pendingEffect(state, pieces);
  if (effect?.type === "battle") return [{ type: "battle" }];
  if (effect?.type === "invade") return [{ type: "roll-invasion" }];
  if (effect) return (targets(state, pieces, effect) ?? []).map((space) => ({ type: "choose", space }));
  switch (state.phase) {
    case "invasion":
      return [{ type: "roll-invasion" }];
    case "movement":
      return destinations(state, pieces).map((to) => ({ type: "move", to }));
    case "action":
      return turnActions(state);
  }
}

export function legalActions(state: PublicState, pieces: Pieces, seat: Seat, hand: number[]): Action[] {
  if (seat !== state.active || state.outcome !== null) return [];
  const actions = actionsBesidesCards(state, pieces);
  if (state.pending !== null) return actions;
  for (const card of new Set(hand)) {
    if (cardRefusal(state, pieces, card) === undefined) actions.push({ type: "play", card });
  }
  return actions;
}

function moveRefusal(state: PublicState, pieces: Pieces, to: Place): string | undefined {
  if (destinations(state, pieces).includes(to)) return undefined;
  if (to >= pieces.spaces.length) return REFUSALS.noSuchSpace;
  return activeWarrior(state).place === HOMETREE
    ? REFUSALS.notStartedOnHometree
    : REFUSALS.otherTerritory(placeName(pieces, to));
}

function actionRefusal(state: PublicState, { type }: Action): string | undefined {
  if (turnActions(state).some((action) => action.type === type)) return undefined;
  const atHome = activeWarrior(state).place === HOMETREE;
  switch (type) {
    case "battle":
      return REFUSALS.nothingToBattle;
    case "draw-card":
      return atHome ? REFUSALS.cardOnHometree : REFUSALS.noCardLeft;
    case "draw-woodsprites":
      return atHome ? REFUSALS.poolEmpty : REFUSALS.woodspritesElsewhere;
    case "pass":
      return REFUSALS.mustAct;
    default:
      return REFUSALS.actNow;
  }
}

function pendingRefusal(
  state: PublicState,
  pieces: Pieces,
  action: Action,
  name: string,
): string | undefined {
  const open = actionsBesidesCards(state, pieces);
  const { type } = at(open, 0);
  if (type !== "choose") return action.type === type ? undefined : REFUSALS.rollForCard(name);
  if (action.type !== "choose") return REFUSALS.chooseForCard(name);
  const allowed = open.some((choice) => choice.type === "choose" && choice.space === action.space);
  return allowed ? undefined : REFUSALS.wrongSpace(name);
}

/** Why an action is not allowed, if it is not. It needs no secret but the player's own hand. */
export function refusalOf(
  state: PublicState,
  pieces: Pieces,
  seat: Seat,
  hand: number[],
  action: Action,
): string | undefined {
  if (seat !== state.active) return REFUSALS.notYourTurn;
  if (state.pending) return pendingRefusal(state, pieces, action, at(pieces.cards, state.pending.card).name);
  if (action.type === "choose") return REFUSALS.noCardWaiting;
  if (action.type === "play") {
    if (!hand.includes(action.card)) return REFUSALS.notInHand;
    return cardRefusal(state, pieces, action.card);
  }
  switch (state.phase) {
    case "invasion":
      return action.type === "roll-invasion" ? undefined : REFUSALS.rollFirst;
    case "movement":
      if (action.type !== "move") return REFUSALS.moveFirst;
      return moveRefusal(state, pieces, action.to);
    case "action":
      return actionRefusal(state, action);
  }
}

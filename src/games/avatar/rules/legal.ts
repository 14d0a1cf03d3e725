import type { ForcedAction, Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { mightPlayCard, pendingEffect, canPlay } from "./cards.ts";
import { canDrawCard } from "./drawing.ts";
import { targets } from "./effects.ts";
import { mayClaim } from "./manual-cards.ts";
import { destinations } from "./movement.ts";
import { HOMETREE, type Pieces } from "./pieces.ts";
import { type Action, activeWarrior, rdaOn, type PublicState } from "./state.ts";

export function turnActions(state: PublicState): Action[] {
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
  if (effect?.type === "manual") return [{ type: "finish" }];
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
  for (let index = 0; index < hand.length; index++) {
    const card = at(hand, index);
    if (hand.indexOf(card) === index && canPlay(state, pieces, card)) actions.push({ type: "play", card });
  }
  return actions;
}

export function waitingOn(state: PublicState): Seat[] {
  return state.outcome === null ? [state.active] : [];
}

/** That a player had nothing else to do is secret wherever they might have held a card to play. */
export function forcedAction(
  state: PublicState,
  pieces: Pieces,
  actions: Action[],
): ForcedAction<Action> | null {
  const [action, other] = actions;
  if (!action || other || action.type === "finish" || mayClaim(state, pieces)) return null;
  return { action, isSecret: state.pending === null && mightPlayCard(state, pieces) };
}

/** A timer leaves the pawn where it is, and otherwise takes the first action or space on offer. */
export function defaultAction(state: PublicState, pieces: Pieces): Action {
  const staying = state.phase === "movement" && state.pending === null;
  return staying
    ? { type: "move", to: activeWarrior(state).place }
    : at(actionsBesidesCards(state, pieces), 0);
}

import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { cardObjection, pendingEffect } from "./cards.ts";
import { canDrawCard } from "./drawing.ts";
import { targets } from "./effects.ts";
import { destinations } from "./movement.ts";
import { HOMETREE, type Pieces, type Place, placeName } from "./pieces.ts";
import { type Action, activeWarrior, rdaOn, type Scene } from "./state.ts";

function turnActions(scene: Scene): Action[] {
  const { place } = activeWarrior(scene);
  const actions: Action[] = [];
  if (place === HOMETREE && scene.pool > 0) actions.push({ type: "draw-woodsprites" });
  if (rdaOn(scene, place) > 0) actions.push({ type: "battle" });
  if (place !== HOMETREE && canDrawCard(scene)) actions.push({ type: "draw-card" });
  // Battle is never forced, so with nothing to draw a player may decline it.
  if (actions.every(({ type }) => type === "battle")) actions.push({ type: "pass" });
  return actions;
}

/** What the active player can do, leaving out the cards in their hand. */
export function openActions(scene: Scene, pieces: Pieces): Action[] {
  const effect = pendingEffect(scene, pieces);
  if (effect?.type === "battle") return [{ type: "battle" }];
  if (effect?.type === "invade") return [{ type: "roll-invasion" }];
  if (effect) return (targets(scene, pieces, effect) ?? []).map((space) => ({ type: "choose", space }));
  switch (scene.phase) {
    case "invasion":
      return [{ type: "roll-invasion" }];
    case "movement":
      return destinations(scene, pieces).map((to) => ({ type: "move", to }));
    case "action":
      return turnActions(scene);
  }
}

export function legalActions(scene: Scene, pieces: Pieces, seat: Seat, hand: number[]): Action[] {
  if (seat !== scene.active || scene.outcome !== null) return [];
  const actions = openActions(scene, pieces);
  if (scene.pending !== null) return actions;
  for (const card of new Set(hand)) {
    if (cardObjection(scene, pieces, card) === undefined) actions.push({ type: "play", card });
  }
  return actions;
}

function moveObjection(scene: Scene, pieces: Pieces, to: Place): string | undefined {
  if (destinations(scene, pieces).includes(to)) return undefined;
  if (to >= pieces.spaces.length) return "There is no such space.";
  return activeWarrior(scene).place === HOMETREE
    ? "You can only set out from Hometree if you started your turn there."
    : `${placeName(pieces, to)} is in another territory. Go back to Hometree first, and on from there next turn.`;
}

function actionObjection(scene: Scene, { type }: Action): string | undefined {
  if (turnActions(scene).some((action) => action.type === type)) return undefined;
  const atHome = activeWarrior(scene).place === HOMETREE;
  switch (type) {
    case "battle":
      return "There is no RDA on your space to battle.";
    case "draw-card":
      return atHome ? "Cards are drawn in a territory, not on Hometree." : "There is no card left to draw.";
    case "draw-woodsprites":
      return atHome ? "The Woodsprite pool is empty." : "Woodsprites are drawn only on Hometree.";
    case "pass":
      return "You must take an action while there is something to draw.";
    default:
      return "You have already rolled and moved. Now take your action.";
  }
}

function pendingObjection(scene: Scene, pieces: Pieces, action: Action, name: string): string | undefined {
  const open = openActions(scene, pieces);
  const { type } = at(open, 0);
  if (type !== "choose") return action.type === type ? undefined : `Finish ${name} first: roll the die.`;
  if (action.type !== "choose") return `Finish ${name} first: choose a space.`;
  const allowed = open.some((choice) => choice.type === "choose" && choice.space === action.space);
  return allowed ? undefined : `${name} cannot be used on that space.`;
}

/** Why an action is not allowed, if it is not. It needs no secret but the player's own hand. */
export function objection(
  scene: Scene,
  pieces: Pieces,
  seat: Seat,
  hand: number[],
  action: Action,
): string | undefined {
  if (seat !== scene.active) return "It is not your turn.";
  if (scene.pending)
    return pendingObjection(scene, pieces, action, at(pieces.cards, scene.pending.card).name);
  if (action.type === "choose") return "No card is waiting for a space.";
  if (action.type === "play") {
    if (!hand.includes(action.card)) return "That card is not in your hand.";
    return cardObjection(scene, pieces, action.card);
  }
  switch (scene.phase) {
    case "invasion":
      return action.type === "roll-invasion" ? undefined : "Roll the invasion die first.";
    case "movement":
      if (action.type !== "move") return "First move your pawn, or choose to stay.";
      return moveObjection(scene, pieces, action.to);
    case "action":
      return actionObjection(scene, action);
  }
}

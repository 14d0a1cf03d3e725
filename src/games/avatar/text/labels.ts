import { at } from "../../../engine/lists.ts";
import { count } from "../../../engine/words.ts";
import { pendingEffect } from "../rules/cards.ts";
import { symbolsOf } from "../rules/challenges.ts";
import { type Pieces, placeName, powerOf, WOODSPRITES_A_DRAW } from "../rules/pieces.ts";
import { type Action, activeWarrior, rdaOn, type PublicState, type Warrior } from "../rules/state.ts";

/** A second Power card with one symbol is legal, but adds nothing. */
export function isSparePower(pieces: Pieces, warrior: Warrior, card: number): boolean {
  const symbol = powerOf(at(pieces.cards, card));
  return symbol !== null && symbolsOf(pieces, warrior).includes(symbol);
}

function choiceVerb(state: PublicState, pieces: Pieces): string {
  switch (pendingEffect(state, pieces)?.type) {
    case "go":
      return "Go to";
    case "defeat":
      return "Defeat RDA at";
    case "remove":
      return "Remove RDA from";
    case "lure":
      return "Lure RDA from";
    case "drive":
      return "Drive RDA to";
    default:
      return "Place RDA on";
  }
}

export function labelOf(state: PublicState, pieces: Pieces, action: Action): string {
  const warrior = activeWarrior(state);
  const named = (place: number): string => {
    const tokens = rdaOn(state, place);
    return placeName(pieces, place) + (tokens > 0 ? ` (${tokens} RDA)` : "");
  };
  switch (action.type) {
    case "roll-invasion":
      return "Roll the invasion die";
    case "move":
      return `${action.to === warrior.place ? "Stay at" : "Move to"} ${named(action.to)}`;
    case "battle":
      return state.secondDie ? "Battle the RDA with two dice" : "Battle the RDA";
    case "draw-card":
      return "Draw a card";
    case "draw-woodsprites":
      return `Draw ${count(Math.min(WOODSPRITES_A_DRAW, state.pool), "Woodsprite")}`;
    case "pass":
      return "Pass";
    case "play": {
      const { name, cost } = at(pieces.cards, action.card);
      const warning = isSparePower(pieces, warrior, action.card) ? " (you already have this Power)" : "";
      return `Play ${name} for ${count(cost, "Woodsprite")}${warning}`;
    }
    case "choose":
      return `${choiceVerb(state, pieces)} ${named(action.space)}`;
  }
}

import { at } from "../../../engine/lists.ts";
import { capitalised, count } from "../../../engine/words.ts";
import { isSparePower, pendingEffect } from "../rules/cards.ts";
import { type Pieces, placeName, WOODSPRITES_A_DRAW } from "../rules/pieces.ts";
import { type Action, activeWarrior, rdaOn, type PublicState } from "../rules/state.ts";

function choiceLabel(state: PublicState, pieces: Pieces, space: string): string {
  switch (pendingEffect(state, pieces)?.type) {
    case "go":
      return `Go to ${space}`;
    case "defeat":
      return `Defeat RDA at ${space}`;
    case "remove":
      return `Remove RDA from ${space}`;
    case "lure":
      return `Lure RDA from ${space}`;
    case "drive":
      return `Drive RDA to ${space}`;
    default:
      return `Place RDA on ${space}`;
  }
}

export function labelOf(state: PublicState, pieces: Pieces, action: Action): string {
  const warrior = activeWarrior(state);
  const named = (place: number): string => {
    const tokens = rdaOn(state, place);
    return tokens > 0 ? `${placeName(pieces, place)} (${tokens} RDA)` : placeName(pieces, place);
  };
  switch (action.type) {
    case "roll-invasion":
      return "Roll the invasion die";
    case "move":
      return action.to === warrior.place ? `Stay at ${named(action.to)}` : `Move to ${named(action.to)}`;
    case "battle":
      return state.secondDie ? "Battle the RDA with two dice" : "Battle the RDA";
    case "draw-card":
      return "Draw a card";
    case "draw-woodsprites":
      return `Draw ${count(Math.min(WOODSPRITES_A_DRAW, state.pool), "Woodsprite")}`;
    case "finish":
      return "Done with the card";
    case "claim":
      return "Claim the Avatar card";
    case "step":
      return capitalised(action.phrase);
    case "pass":
      return "Pass";
    case "play": {
      const { name, cost } = at(pieces.cards, action.card);
      const price = count(cost, "Woodsprite");
      return isSparePower(pieces, warrior, action.card)
        ? `Play ${name} for ${price} (you already have this Power)`
        : `Play ${name} for ${price}`;
    }
    case "choose":
      return choiceLabel(state, pieces, named(action.space));
  }
}

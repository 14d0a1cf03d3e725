import { count } from "../../../engine/words.ts";

/** The reasons that a hint can give. `bots/hints.ts` chooses one. */
export const HINTS = {
  invasion: "The RDA land first, and then you can see where you are needed.",
  hometree: "Hometree gives Woodsprites, and next turn you can reach any space.",
  hometreeWithEmptyPool: "From Hometree you can reach any space next turn.",
  territory: "You can draw a card there, and stay in reach of this territory.",
  territoryWithEmptyDeck: "It keeps you in reach of this territory.",
  spaceWithRda: "You can battle there, and each RDA that you defeat is a point.",
  defeat: "Each RDA that you defeat is a point.",
  lure: "It brings RDA to where you can battle them.",
  remove: "It takes RDA off the board before they can attack the Tree of Souls.",
  attackTree: "One more RDA there attacks the Tree of Souls, which brings the end nearer.",
  bestSpace: "Of the spaces that the card allows, this one leaves you best placed.",
  cardOverBattle: "A new card is worth more to you now than one roll of the battle die.",
  card: "There is nothing to battle here, and a card may be a Power.",
  manual: "A bot cannot read this card. Choose its steps yourself, and then finish.",
  pass: "There is nothing to draw, and nothing to gain by a battle.",
  challenge: (card: string) => `It brings you closer to completing ${card}.`,
  newPower: (symbol: string) => `From now on the ${symbol} face is a hit for you too.`,
  playCard: (effects: string) => `It is worth its price, and you keep your action. ${effects}`,
  battle: (hits: number, faces: number) =>
    `You hit on ${hits} of the die's ${faces} faces, and a hit is a point.`,
  woodsprites: (cards: number) => `Cards are paid for in Woodsprites, and you hold ${count(cards, "card")}.`,
};

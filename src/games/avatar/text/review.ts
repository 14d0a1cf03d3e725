import { howMany, howOften } from "../../../engine/comparisons.ts";

export const REVIEW = {
  together:
    "A game that is played together has no review, because the bots can estimate only who will beat whom.",
  hands: "The graph knows every hand. A choice is judged without the cards that its player could not see.",
  manualCards: "Cards that the players carry out themselves are not judged.",
};

/** What a better move can gain on the move made. `bots/review-measures.ts` counts each. */
export const GAINS = {
  wins: howOften("wins the game this turn"),
  avoidsLoss: howOften("keeps the game from ending in a loss"),
  completes: (card: string) => howOften(`completes ${card}`),
  nearsCard: (card: string) => howOften(`brings ${card} nearer`),
  points: howMany("point", (points) => `It scores ${points} this turn`),
  noGift: howOften("keeps your rivals from scoring this turn"),
  hitFaces: howMany("face", (faces) => `You then hit on ${faces} of the battle die`),
  cards: howMany("card", (cards) => `It leaves you ${cards} in hand`),
  holdsPower: howOften("leaves a Power in your hand"),
  woodsprites: howMany("Woodsprite", (woodsprites) => `It leaves you ${woodsprites}`),
  rdaInReach: howMany("RDA", (rda) => `It leaves ${rda} in your reach for next turn`, "RDA"),
  rdaInRivalsReach: howMany("RDA", (rda) => `It leaves ${rda} in a rival's reach`, "RDA"),
};

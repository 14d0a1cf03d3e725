import type { EditionFormat } from "../../../engine/game.ts";
import { CARDS, CHALLENGES, manifestSchema } from "./read.ts";
import { territoryDeck } from "../rules/pieces.ts";
import type { Avatar } from "../rules/state.ts";
import { EFFECTS, REQUIREMENTS } from "./phrases.ts";

export const editionFormat: Partial<EditionFormat<Avatar>> = {
  manifest: manifestSchema,
  phrases: {
    "A Territory card's effect": Object.keys(EFFECTS),
    "An Avatar card's requirement": Object.keys(REQUIREMENTS),
  },
  pictures: ({ cards, challenges }) => [...cards, ...challenges].flatMap(({ picture }) => picture ?? []),
  printedCounts: (pieces) => [
    { file: CARDS, what: "Territory cards", actual: territoryDeck(pieces).length, printed: 40 },
    { file: CHALLENGES, what: "Avatar cards", actual: pieces.challenges.length, printed: 8 },
  ],
};

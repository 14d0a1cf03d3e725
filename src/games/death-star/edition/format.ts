import { MANIFEST } from "../../../editions/manifest.ts";
import type { EditionFormat } from "../../../engine/game.ts";
import { manifest } from "./read.ts";
import { FILES } from "./checks.ts";
import { cueSheetWarnings } from "./own-tape.ts";
import { CARD_VOCABULARY } from "./phrases.ts";
import { deckOf, WILD } from "../rules/pieces.ts";
import type { DeathStar } from "../rules/state.ts";

export const editionFormat: EditionFormat<DeathStar> = {
  manifest,
  optionalFiles: [FILES.ownTape],
  phrases: { "The effect of a card, or of a line on the tape": Object.keys(CARD_VOCABULARY) },
  pictures: ({ pieces }) =>
    [...pieces.dataCards, ...pieces.forceCards].flatMap(({ picture }) => picture ?? []),
  warnings: cueSheetWarnings,
  printedCounts({ pieces: { dataCards, forceCards, missions, towers } }) {
    const wilds = dataCards.filter(({ kind, mark }) => kind === "key" && mark === WILD);
    return [
      { file: FILES.data, what: "Data Cards", actual: deckOf(dataCards).length, printed: 50 },
      { file: FILES.data, what: "Wild keys", actual: deckOf(wilds).length, printed: 2 },
      { file: FILES.force, what: "Force Cards", actual: deckOf(forceCards).length, printed: 24 },
      { file: FILES.missions, what: "Mission Cards", actual: missions.length, printed: 6 },
      { file: MANIFEST, what: "Control Towers", actual: towers.length, printed: 3 },
    ];
  },
};

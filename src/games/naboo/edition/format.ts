import { MANIFEST } from "../../../editions/manifest.ts";
import type { EditionFormat } from "../../../engine/game.ts";
import { SIDES } from "../rules/pieces.ts";
import type { Naboo } from "../rules/state.ts";
import { SIDE_NAMES } from "../text/names.ts";
import { FIGURES } from "./checks.ts";
import { manifestSchema } from "./read.ts";

const PRINTED_FACES = { 2: 1, 3: 2, 4: 2, force: 1 };

export const editionFormat: Partial<EditionFormat<Naboo>> = {
  manifest: manifestSchema,
  printedCounts: ({ figures, zones, wall, die }) => [
    ...SIDES.map((side) => ({
      file: FIGURES,
      what: `${SIDE_NAMES[side]} figures`,
      actual: figures.filter((figure) => figure.side === side).length,
      printed: 10,
    })),
    { file: MANIFEST, what: "Battle Zones", actual: zones.length, printed: 3 },
    { file: MANIFEST, what: "Slots in the Action Wall", actual: wall.length, printed: 5 },
    ...Object.entries(PRINTED_FACES).map(([shown, printed]) => ({
      file: MANIFEST,
      what: `Die faces marked "${shown}"`,
      actual: die.filter((face) => String(face) === shown).length,
      printed,
    })),
  ],
};

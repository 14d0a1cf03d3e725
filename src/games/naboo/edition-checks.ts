import { MANIFEST } from "../../editions/manifest.ts";
import type { Report } from "../../editions/problems.ts";
import { boardOf, pathsFrom, squareName } from "./rules/board.ts";
import { type Pieces, SIDE_NAMES, SIDES, SLOT_ACTIONS } from "./rules/pieces.ts";

export const FIGURES = "figures.csv";
const LARGEST_ARMY = 16;

function repeated<Item>(items: Item[]): Item[] {
  return [...new Set(items.filter((item, index) => items.indexOf(item) !== index))];
}

function armyProblems({ figures, zones }: Pieces): string[] {
  const problems = repeated(figures.map(({ name }) => name)).map(
    (name) => `Two figures are named "${name}".`,
  );
  for (const side of SIDES) {
    const army = figures.filter((figure) => figure.side === side);
    if (army.length < zones.length || army.length > LARGEST_ARMY) {
      problems.push(
        `${SIDE_NAMES[side]} needs from ${zones.length} figures (one a zone) to ${LARGEST_ARMY}, and has ${army.length}.`,
      );
    } else if (new Set(army.map(({ commander }) => commander)).size < 2) {
      problems.push(`${SIDE_NAMES[side]} needs a figure for each of its two commanders.`);
    }
  }
  return problems;
}

function boardProblems(pieces: Pieces): string[] {
  const { blocked, zones, figures } = pieces;
  const used = [...blocked, ...zones.flatMap((zone) => [zone.square, ...zone.doors])];
  const clashes = repeated([...used, ...figures.map(({ start }) => start)]).map(
    (square) =>
      `${squareName(pieces, square)} is listed twice among blocked squares, zones, doors and starting spots.`,
  );
  if (clashes.length > 0) return clashes;
  const board = boardOf(pieces);
  const reaches = figures.map(({ start }) => pathsFrom(board, start, Infinity, []));
  return zones
    .filter(({ square }) => !reaches.every((reach) => reach.has(square)))
    .map(({ name }) => `Not every figure can walk to the ${name}. It needs an open door next to it.`);
}

/** Reports what fits the schema but would spoil a game. */
export function reportSpoilers(pieces: Pieces, report: Report): void {
  for (const action of SLOT_ACTIONS.filter((wanted) => !pieces.wall.includes(wanted))) {
    report({ file: MANIFEST, column: "wall", message: `No slot gives "${action}".` });
  }
  if (new Set(pieces.die).size < 2) {
    report({
      file: MANIFEST,
      column: "die",
      message: "With all faces alike, every fight would tie for ever.",
    });
  }
  for (const message of armyProblems(pieces)) report({ file: FIGURES, message });
  if (pieces.figures.length > 2 * LARGEST_ARMY) return;
  for (const message of boardProblems(pieces)) report({ file: MANIFEST, message });
}

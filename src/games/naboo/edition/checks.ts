import { MANIFEST } from "../../../editions/manifest.ts";
import { valuesAtPath, valuesInColumn, duplicates } from "../../../editions/name-checks.ts";
import type { FoundProblem } from "../../../editions/problems.ts";
import { boardOf, pathsFrom, squareName } from "../rules/board.ts";
import { type Pieces, SIDES, SLOT_ACTIONS, type Square } from "../rules/pieces.ts";
import { SIDE_NAMES } from "../text/names.ts";

export const FIGURES = "figures.csv";
const LARGEST_ARMY = 16;

function* armyProblems({ figures, zones }: Pieces): Generator<FoundProblem> {
  yield* duplicates(
    "The name",
    valuesInColumn(
      FIGURES,
      "name",
      figures.map(({ name }) => name),
    ),
  );
  for (const side of SIDES) {
    const army = figures.filter((figure) => figure.side === side);
    if (army.length < zones.length || army.length > LARGEST_ARMY) {
      const suggestion = `Give it from ${zones.length} (one a zone) to ${LARGEST_ARMY}.`;
      yield {
        file: FIGURES,
        column: "side",
        message: `${SIDE_NAMES[side]} has ${army.length} figures.`,
        suggestion,
      };
    } else if (new Set(army.map(({ commander }) => commander)).size < 2) {
      const message = `${SIDE_NAMES[side]} needs a figure for each of its two commanders.`;
      yield { file: FIGURES, column: "commander", message, suggestion: "Give some to 1 and some to 2." };
    }
  }
}

/** What would spoil a game whatever the board. */
export function* partProblems(pieces: Pieces): Generator<FoundProblem> {
  for (const action of SLOT_ACTIONS.filter((wanted) => !pieces.wall.includes(wanted))) {
    yield { file: MANIFEST, column: "wall", message: `No slot gives "${action}".`, suggestion: "Add one." };
  }
  if (new Set(pieces.die).size < 2) {
    const message = "With all faces alike, every fight would tie for ever.";
    yield { file: MANIFEST, column: "die", message, suggestion: "Change a face." };
  }
  yield* duplicates(
    "The name",
    valuesAtPath(
      MANIFEST,
      "zones.*.name",
      pieces.zones.map(({ name }) => name),
    ),
  );
  yield* armyProblems(pieces);
}

function clashes(pieces: Pieces): FoundProblem[] {
  const { blocked, zones, figures } = pieces;
  const named = (squares: Square[]): string[] => squares.map((square) => squareName(pieces, square));
  const claims = [
    ...valuesAtPath(MANIFEST, "board.blocked.*", named(blocked)),
    ...valuesAtPath(MANIFEST, "zones.*.square", named(zones.map(({ square }) => square))),
    ...zones.flatMap(({ doors }, zone) => valuesAtPath(MANIFEST, `zones.${zone}.doors.*`, named(doors))),
    ...valuesInColumn(FIGURES, "start", named(figures.map(({ start }) => start))),
  ];
  return [
    ...duplicates(
      "The square",
      claims,
      "A square is blocked, a zone, a door or one figure's start: move one.",
    ),
  ];
}

/** For a board whose squares all exist. */
export function* boardProblems(pieces: Pieces): Generator<FoundProblem> {
  const clashing = clashes(pieces);
  yield* clashing;
  if (clashing.length > 0) return;
  const board = boardOf(pieces);
  const reaches = pieces.figures.map(({ start }) => pathsFrom(board, start, Infinity, []));
  for (const [zone, { name, square }] of pieces.zones.entries()) {
    const cutOff = reaches.flatMap((reach, index) => (reach.has(square) ? [] : index));
    if (cutOff.length > 0 && cutOff.length === reaches.length) {
      const suggestion = "Put a door next to it, and leave a way to the door unblocked.";
      yield {
        file: MANIFEST,
        column: `zones.${zone}.doors`,
        message: `No figure can walk to the ${name}.`,
        suggestion,
      };
      continue;
    }
    for (const index of cutOff) {
      const message = `This figure cannot walk to the ${name}.`;
      yield { file: FIGURES, index, column: "start", message, suggestion: "Move it, or unblock a way." };
    }
  }
}

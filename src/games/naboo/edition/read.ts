import { z } from "zod";
import { MANIFEST, manifestOf } from "../../../editions/manifest.ts";
import type { ProblemPlace } from "../../../editions/name-checks.ts";
import type { FoundProblem } from "../../../editions/problems.ts";
import { EditionReader } from "../../../editions/reader.ts";
import { keyword, wholeNumber } from "../../../editions/sheet.ts";
import type { EditionFiles } from "../../../engine/game.ts";
import { squareName, squareNamed } from "../rules/board.ts";
import { type Fighter, MODELS, type Pieces, SLOT_ACTIONS, type Square } from "../rules/pieces.ts";
import { boardProblems, FIGURES, partProblems } from "./checks.ts";

const LONGEST_SIDE = 17;
const square = z.string().normalize("NFKC").toLowerCase().max(3, "Write a square, such as c4.");
const name = z.string().min(1).max(30, "Use at most 30 characters.");
const face = z.union([keyword(["force"]), wholeNumber(1, 9)], 'Write a number from 1 to 9, or "force".');

export const manifestSchema = manifestOf("naboo").extend({
  board: z.strictObject({
    columns: wholeNumber(7, LONGEST_SIDE),
    rows: wholeNumber(7, LONGEST_SIDE),
    blocked: z.array(square).max(120).default([]),
  }),
  zones: z
    .array(z.strictObject({ name, square, doors: z.array(square).min(1).max(8) }))
    .min(2)
    .max(5),
  wall: z.array(keyword(SLOT_ACTIONS)).min(3).max(7),
  die: z.array(face).length(6, "List 6 faces."),
});

const figureSchema = z.object({
  side: keyword(["naboo", "federation"]),
  name,
  model: keyword(MODELS),
  start: square,
  commander: wholeNumber(1, 2),
});

/** Values that no other check leans on. */
const STAND_INS = { wall: SLOT_ACTIONS, die: [1, 2, 3, 4, 5, 6], "zones.name": "?" };
const SIZE_STAND_INS = { "board.columns": LONGEST_SIDE, "board.rows": LONGEST_SIDE };

export function readEdition(files: EditionFiles): Pieces {
  const reader = new EditionReader(files);
  const rows = reader.sheet(FIGURES, figureSchema, { name: "?", model: "guard", commander: "1" });
  const { name, reconstructed, board, zones, wall, die } = reader.manifest(manifestSchema, {
    ...STAND_INS,
    ...SIZE_STAND_INS,
  });
  const offBoard: FoundProblem[] = [];

  function locate(given: string, place: ProblemPlace): Square {
    const found = squareNamed(board, given);
    if (found !== undefined) return found;
    const suggestion = `Write one from a1 to ${squareName(board, board.columns * board.rows - 1)}.`;
    offBoard.push({ ...place, message: `The board has no square "${given}".`, suggestion });
    return 0;
  }
  const locateAll = (squares: string[], path: string): Square[] =>
    squares.map((given, item) => locate(given, { file: MANIFEST, column: `${path}.${item}` }));

  const pieces: Pieces = {
    name,
    reconstructed,
    columns: board.columns,
    rows: board.rows,
    blocked: locateAll(board.blocked, "board.blocked"),
    zones: zones.map((zone, item) => ({
      ...zone,
      square: locate(zone.square, { file: MANIFEST, column: `zones.${item}.square` }),
      doors: locateAll(zone.doors, `zones.${item}.doors`),
    })),
    wall,
    die,
    figures: rows.map((row, index): Fighter => ({
      ...row,
      side: row.side === "naboo" ? 0 : 1,
      start: locate(row.start, { file: FIGURES, index, column: "start" }),
      commander: row.commander - 1,
    })),
  };
  reader.report(partProblems(pieces));
  const isSizeKnown = Object.keys(SIZE_STAND_INS).every((setting) => reader.wasRead(setting));
  reader.report(offBoard.length > 0 || !isSizeKnown ? offBoard : boardProblems(pieces));
  return reader.finish(pieces);
}

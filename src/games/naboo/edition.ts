import { z } from "zod";
import { MANIFEST, manifestOf } from "../../editions/manifest.ts";
import type { Report } from "../../editions/problems.ts";
import { EditionReader } from "../../editions/reader.ts";
import { keyword, wholeNumber } from "../../editions/sheet.ts";
import type { EditionFiles } from "../../engine/game.ts";
import { FIGURES, reportSpoilers } from "./edition-checks.ts";
import { squareName, squareNamed } from "./rules/board.ts";
import { type Fighter, type Grid, MODELS, type Pieces, SLOT_ACTIONS, type Square } from "./rules/pieces.ts";

const square = z.string().toLowerCase().max(3, "Write a square, such as c4.");
const name = z.string().min(1).max(30, "Use at most 30 characters.");
const face = z.union([keyword(["force"]), wholeNumber(1, 9)], 'Write a number from 1 to 9, or "force".');

export const manifestSchema = manifestOf("naboo").extend({
  board: z.strictObject({
    columns: wholeNumber(7, 17),
    rows: wholeNumber(7, 17),
    blocked: z.array(square).max(120).default([]),
  }),
  zones: z
    .array(z.strictObject({ name, square, doors: z.array(square).min(1).max(8) }))
    .min(2)
    .max(5),
  wall: z.array(keyword(SLOT_ACTIONS)).min(3).max(7),
  die: z.array(face).length(6, "A die has 6 faces."),
});

const figureSchema = z.object({
  side: keyword(["naboo", "federation"]),
  name,
  model: keyword(MODELS),
  start: square,
  commander: wholeNumber(1, 2),
});

function locator(grid: Grid, report: Report, file: string, column: string): (name: string) => Square {
  const last = squareName(grid, grid.columns * grid.rows - 1);
  return (name) => {
    const found = squareNamed(grid, name);
    if (found === undefined)
      report({ file, column, message: `"${name}" is not a square from a1 to ${last}.` });
    return found ?? 0;
  };
}

export function readEdition(files: EditionFiles): Pieces {
  const reader = new EditionReader(files);
  const rows = reader.sheet(FIGURES, figureSchema);
  const { name, reconstructed, board, zones, wall, die } = reader.manifest(manifestSchema);
  const inZones = locator(board, reader.report, MANIFEST, "zones");
  const asStart = locator(board, reader.report, FIGURES, "start");
  const pieces = reader.finish({
    name,
    reconstructed,
    columns: board.columns,
    rows: board.rows,
    blocked: board.blocked.map(locator(board, reader.report, MANIFEST, "board.blocked")),
    zones: zones.map((zone) => ({ ...zone, square: inZones(zone.square), doors: zone.doors.map(inZones) })),
    wall,
    die,
    figures: rows.map((row): Fighter => ({
      ...row,
      side: row.side === "naboo" ? 0 : 1,
      start: asStart(row.start),
      commander: row.commander - 1,
    })),
  });
  reportSpoilers(pieces, reader.report);
  return reader.finish(pieces);
}

// A sheet as text in cells, whatever is wrong with them, for an editor to change and write back.
import Papa from "papaparse";
import type { Cells } from "../engine/sheet-forms.ts";
import { EDITION_LIMITS } from "./limits.ts";
import { findHeader, FORMULA, headingKey, linesOf } from "./sheet.ts";

export interface Rows {
  rows: Cells[];
  /** Each row's number in the file, as a problem gives it. */
  numbers: number[];
}

/** A column that is not among the `headings`, such as one for notes, is kept under its own. */
export function rowsOf(text: string, headings: string[]): Rows {
  const header = findHeader(text, headings);
  const all = linesOf(text, header.delimiter, 2 * EDITION_LIMITS.sheetRows);
  const lines = header.matches === 0 ? all : all.filter(({ row }) => row > header.row);
  const columns: string[] = [];

  function columnAt(place: number): string {
    const written = header.cells[place]?.toLowerCase() ?? "";
    const heading = headings.find((known) => headingKey(known) === headingKey(written)) ?? written;
    return (columns[place] ??= heading === "" || columns.includes(heading) ? `column ${place + 1}` : heading);
  }

  return {
    rows: lines.map(({ cells }) =>
      Object.fromEntries(cells.flatMap((cell, place) => (cell === "" ? [] : [[columnAt(place), cell]]))),
    ),
    numbers: lines.map(({ row }) => row),
  };
}

/** Writes the `headings`, and then any other column that a row has something in. */
export function sheetOf(rows: Cells[], headings: string[]): string {
  const used = rows.flatMap((row) => Object.keys(row).filter((heading) => row[heading] !== ""));
  const columns = [...new Set([...headings, ...used])];
  const cells = rows.map((row) => columns.map((heading) => row[heading] ?? ""));
  return `${Papa.unparse([columns, ...cells], { escapeFormulae: FORMULA, newline: "\n" })}\n`;
}

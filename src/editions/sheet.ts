import Papa from "papaparse";
import { z } from "zod";
import { suggestFix, nearest, quoted, type Wording, wordingOf } from "./suggestions.ts";
import { EDITION_LIMITS } from "./limits.ts";
import type { Problem } from "./problems.ts";

const SEPARATORS = [",", ";", "\t"];
/** How far down a header is looked for, in rows that are not empty. */
const LOWEST_HEADER = 30;
/** A spreadsheet runs a cell that starts like this, unless an apostrophe stands before it. */
export const FORMULA = /^[=+\-@]/;

/** "Card Name", "card_name" and "cardName" are one heading. */
export function headingKey(text: string): string {
  return text.toLowerCase().replace(/[^a-z0-9]/g, "");
}

export function headingFor(key: string): string {
  return key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

function cellText(cell: string): string {
  const text = cell.trim();
  return text.startsWith("'") && FORMULA.test(text.slice(1)) ? text.slice(1) : text;
}

interface SheetRow {
  row: number;
  cells: string[];
  hasStrayQuote: boolean;
}

/** The first rows that hold anything. */
export function linesOf(text: string, delimiter: string, most: number): SheetRow[] {
  const lines: SheetRow[] = [];
  let row = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    step({ data, errors }, parser) {
      row += 1;
      if (data.every((cell) => cell.trim() === "")) return;
      lines.push({ row, cells: data.map(cellText), hasStrayQuote: errors.length > 0 });
      if (lines.length >= most) parser.abort();
    },
  });
  return lines;
}

/** The header is the row, under whichever separator, that names most of the columns. */
export function findHeader(text: string, keys: string[]): SheetRow & { delimiter: string; matches: number } {
  let best = { row: 1, cells: Array.of<string>(), hasStrayQuote: false, delimiter: ",", matches: 0 };
  for (const delimiter of SEPARATORS.filter((separator) => text.includes(separator))) {
    for (const line of linesOf(text, delimiter, LOWEST_HEADER)) {
      const headings = new Set(line.cells.map(headingKey));
      const matches = keys.filter((key) => headings.has(headingKey(key))).length;
      if (matches > best.matches) best = { ...line, delimiter, matches };
    }
  }
  return best;
}

/** A column that a sheet need not have. In an older edition, one with this heading may hold anyone's notes. */
export const optionalColumn = z.string().optional();

function headerProblems({ cells }: SheetRow, keys: string[]): (Wording & { column?: string })[] {
  if (cells.length === 0) {
    const suggestion = `Start it with the headings: ${keys.map(headingFor).join(", ")}.`;
    return [{ message: "It has no header row.", suggestion }];
  }
  const known = keys.map(headingKey);
  const unknownHeadings = cells.filter((cell) => cell !== "" && !known.includes(headingKey(cell)));
  return keys.flatMap((key) => {
    const column = headingFor(key);
    const times = cells.filter((cell) => headingKey(cell) === headingKey(key)).length;
    if (times > 1) return { column, message: "Two columns have this heading.", suggestion: "Remove one." };
    if (times === 1) return [];
    const typo = nearest(column, unknownHeadings.slice(0, 100));
    const suggestion = typo === undefined ? "Add it." : `Rename ${quoted(typo)} to "${column}".`;
    return { column, message: "The header row lacks this column.", suggestion };
  });
}

/** For each column that no other check leans on: a cell to use in place of a wrong one, so that its row is still checked. */
export type StandInCells = Record<string, string>;

export interface Sheet<Entry> {
  /** The rows that could be read, some with stand-ins. */
  entries: Entry[];
  problems: Problem[];
  /** Where an entry's cell stands. With no entry, it is the header's. */
  placeOf(index?: number, key?: string): Pick<Problem, "file" | "row" | "column">;
}

const STRAY_QUOTE = {
  message: "A quotation mark is opened and not closed.",
  suggestion: 'Put the whole cell in quotes, and double each quote inside it: "Say ""yes""".',
};
const TOO_MANY_CELLS = {
  message: "It has more cells than the header.",
  suggestion: "Put text that holds a separator in quotes, with no space before them.",
};

/** One row's cells, by the keys of `schema`. */
export function readCells<Row extends z.ZodObject>(
  schema: Row,
  given: Record<string, string | undefined>,
  file: string,
  row: number,
  standIns: StandInCells = {},
): { entry?: z.output<Row>; problems: Problem[] } {
  const { data: entry, error } = schema.safeParse(given, { error: suggestFix });
  const problems = (error?.issues ?? []).map((issue) => {
    const key = String(issue.path[0]);
    return { file, row, column: headingFor(key), ...wordingOf(issue, given[key], "The cell is empty.") };
  });
  const wrong = (error?.issues ?? []).map(({ path }) => String(path[0]));
  const replaced = Object.entries(standIns).filter(([key]) => wrong.includes(key));
  return { entry: entry ?? schema.safeParse({ ...given, ...Object.fromEntries(replaced) }).data, problems };
}

/** Reads a CSV file whose columns are the keys of `schema`. An empty cell reaches it as `undefined`. */
export function readSheet<Row extends z.ZodObject>(
  file: string,
  text: string,
  schema: Row,
  standIns?: StandInCells,
): Sheet<z.output<Row>> {
  const keys = Object.keys(schema.shape);
  const required = keys.filter((key) => schema.shape[key] !== optionalColumn);
  const header = findHeader(text, required);
  const headings = header.cells.map(headingKey);
  const rows: number[] = [];
  const sheet: Sheet<z.output<Row>> = {
    entries: [],
    problems: headerProblems(header, required).map((problem) => ({ file, row: header.row, ...problem })),
    placeOf: (index = -1, key) => ({
      file,
      row: rows[index] ?? header.row,
      column: key && headingFor(key),
    }),
  };
  if (header.matches * 2 < required.length) return sheet;
  const badColumns = sheet.problems.map(({ column }) => column);

  const most = EDITION_LIMITS.sheetRows;
  const lines = linesOf(text, header.delimiter, LOWEST_HEADER + most + 1).filter(
    ({ row }) => row > header.row,
  );
  if (lines.length > most) {
    const message = `It is past the limit of ${most} rows.`;
    sheet.problems.push({ file, row: lines[most]?.row, message, suggestion: "Remove rows." });
    return sheet;
  }
  for (const { row, cells, hasStrayQuote } of lines) {
    if (sheet.problems.length > EDITION_LIMITS.problems) break;
    if (hasStrayQuote || cells.slice(headings.length).some((cell) => cell !== "")) {
      const column = header.cells[Math.min(cells.length, headings.length) - 1];
      sheet.problems.push({ file, row, column, ...(hasStrayQuote ? STRAY_QUOTE : TOO_MANY_CELLS) });
      continue;
    }
    const given = Object.fromEntries(
      keys.map((key) => [key, cells[headings.indexOf(headingKey(key))] || undefined]),
    );
    const { entry, problems } = readCells(schema, given, file, row, standIns);
    sheet.problems.push(...problems.filter(({ column }) => !badColumns.includes(column)));
    // Without one of its columns, a row would be held to things that it may well say.
    if (!entry || badColumns.length > 0) continue;
    sheet.entries.push(entry);
    rows.push(row);
  }
  return sheet;
}

/** The headings of a built-in sheet, which every edition's has. */
export function headingsOf(builtIn: string): string[] {
  return builtIn.slice(0, builtIn.indexOf("\n")).split(",");
}

/** A sheet as spreadsheets need it: marked as UTF-8, and with no cell that would run as a formula. */
export function forSpreadsheets(text: string, headings: string[]): string {
  const { delimiter } = findHeader(text, headings);
  const { data } = Papa.parse<string[]>(text, { delimiter, skipEmptyLines: true });
  return `\uFEFF${Papa.unparse(data, { escapeFormulae: FORMULA, newline: "\n" })}\n`;
}

/** A cell or a setting that holds a whole number, with or without quotes, in plain or full-width digits. */
export function wholeNumber(
  least: number,
  most: number,
  message = `Write a whole number from ${least} to ${most}.`,
): z.ZodType<number> {
  return z.preprocess(
    (given) => (typeof given === "string" ? Number(given.normalize("NFKC")) : given),
    z.number(message).int(message).min(least, message).max(most, message),
  );
}

/** A cell that holds one of a few words, in any letter case. */
export function keyword<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  return z
    .string(`Write one of: ${words.join(", ")}.`)
    .toLowerCase()
    .pipe(z.enum(words))
    .meta({ enum: [...words] });
}

/** An id. It is a refinement and not a pattern, since many readers of JSON Schema know no Unicode classes. */
export function oneWord(longest: number): z.ZodType<string> {
  const message = `Write one word of at most ${longest} letters, digits and hyphens.`;
  return z
    .string(message)
    .toLowerCase()
    .max(longest, message)
    .refine((word) => /^[\p{L}\p{N}-]+$/u.test(word), message);
}

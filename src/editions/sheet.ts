import Papa from "papaparse";
import { z } from "zod";
import { allOf } from "../engine/words.ts";
import type { Report } from "./problems.ts";

const SEPARATORS = [",", ";", "\t"];

/** "Card Name", "card_name" and "cardName" are one heading. */
function headingKey(text: string): string {
  return text.toLowerCase().replace(/[^a-z0-9]/g, "");
}

interface Grid {
  rows: string[][];
  headerIndex: number;
  /** Where each column that was found stands. */
  columns: Map<string, number>;
  openQuoteIndex: number | undefined;
}

/** The header is the row, under whichever separator, that names most of the columns. */
function findGrid(text: string, names: string[]): Grid {
  let found: Grid = { rows: [], headerIndex: 0, columns: new Map(), openQuoteIndex: undefined };
  for (const delimiter of SEPARATORS) {
    const { data: rows, errors } = Papa.parse<string[]>(text, {
      delimiter,
      transform: (cell) => cell.trim(),
    });
    const openQuoteIndex = errors.find(({ code }) => code === "MissingQuotes")?.row;
    rows.forEach((row, headerIndex) => {
      const headings = row.map(headingKey);
      const places = names.map((name) => [name, headings.indexOf(headingKey(name))] as const);
      const columns = new Map(places.filter(([, index]) => index >= 0));
      if (columns.size > found.columns.size) found = { rows, headerIndex, columns, openQuoteIndex };
    });
  }
  return found;
}

/** Reads a CSV file whose columns are the keys of `schema`. An empty cell reaches it as `undefined`. */
export function readSheet<Row extends z.ZodObject>(
  file: string,
  text: string,
  schema: Row,
  report: Report,
): z.output<Row>[] {
  const names = Object.keys(schema.shape);
  const { rows, headerIndex, columns, openQuoteIndex } = findGrid(text, names);
  const missing = names.filter((name) => !columns.has(name));
  if (missing.length > 0) {
    report({ file, message: `The header row lacks ${allOf(missing.map((name) => `"${name}"`))}.` });
    return [];
  }
  if (openQuoteIndex !== undefined) {
    report({ file, row: openQuoteIndex + 1, message: "A quotation mark is opened and never closed." });
    return [];
  }
  const width = rows[headerIndex]?.length ?? 0;
  return rows.flatMap((cells, index) => {
    if (index <= headerIndex || cells.every((cell) => cell === "")) return [];
    const row = index + 1;
    if (cells.slice(width).some((cell) => cell !== "")) {
      report({
        file,
        row,
        message: "It has more cells than the header. Put text with a separator in quotes.",
      });
      return [];
    }
    const given = Object.fromEntries(
      [...columns].map(([name, column]) => [name, cells[column] || undefined]),
    );
    const parsed = schema.safeParse(given);
    if (parsed.success) return [parsed.data];
    for (const { path, message } of parsed.error.issues) {
      const column = path[0]?.toString();
      const isEmpty = column !== undefined && given[column] === undefined;
      report({ file, row, column, message: isEmpty ? "This cell must not be empty." : message });
    }
    return [];
  });
}

/** A cell that holds a whole number. */
export function wholeNumber(least: number, most: number): z.ZodType<number> {
  const message = `Write a whole number from ${least} to ${most}.`;
  return z.coerce.number(message).int(message).min(least, message).max(most, message);
}

/** A cell that holds one of a few words, in any letter case. */
export function keyword<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  return z
    .string()
    .toLowerCase()
    .pipe(z.enum(words, `Write one of: ${words.join(", ")}.`));
}

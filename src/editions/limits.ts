import { Refusal } from "../engine/refusal.ts";

const MB = 1024 * 1024;

export const EDITION_LIMITS = {
  /** These three are in bytes. */
  text: MB,
  picture: 10 * MB,
  /** With its pictures, zipped or unpacked. */
  whole: 25 * MB,
  picturePixels: 50_000_000,
  /** What all of an edition's workbooks may unpack to, in bytes, and how many cells they may span. */
  workbookBytes: 8 * MB,
  workbookCells: 3_000_000,
  files: 200,
  sheetRows: 2000,
  /** Names, values and punctuation marks in `edition.yaml`. */
  manifestTokens: 20_000,
  manifestLines: 50_000,
  /** Lists and settings inside one another. */
  manifestNesting: 32,
  /** How often YAML's aliases may repeat a value. */
  manifestAliases: 100,
  problems: 200,
};

export function requireWithinLimit(bytes: number, what: string, limit: "text" | "whole"): void {
  if (bytes <= EDITION_LIMITS[limit]) return;
  const of = limit === "text" ? "an edition's text" : "an edition with its pictures";
  throw new Refusal(`${what} is too large: the limit for ${of} is ${EDITION_LIMITS[limit] / MB} MB.`);
}

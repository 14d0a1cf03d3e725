import Papa from "papaparse";
import readWorkbook from "read-excel-file/universal";
import { Parser } from "saxen";
import { sum } from "../engine/lists.ts";
import { Refusal } from "../engine/refusal.ts";
import { EDITION_LIMITS } from "./limits.ts";
import { filesInZip, zipOf } from "./zip.ts";

const LETTERS = 26;
const TOO_LARGE = "It is past the limit for workbooks. It may have a stray cell far from the others.";

function columnNumber(cell: string): number {
  const letters = [...cell.replace(/\d+$/, "")];
  return letters.reduce((number, letter) => number * LETTERS + parseInt(letter, 36) - 9, 0);
}

/** How many cells the library would make of a sheet. It fills in every empty one before the last that holds anything. */
function cellsSpannedBy(xml: string): number {
  let [row, column, lowest, filledRows, filledColumns] = [0, 0, 0, 0, 0];
  const parser = new Parser();
  parser.on("openTag", (tag, attributes) => {
    const name = tag.replace(/^.*:/, "");
    const place = (): string | undefined => attributes().r;
    if (name === "row") [row, column] = [Number(place() ?? row + 1), 0];
    else if (name === "c") column = columnNumber(place() ?? "") || column + 1;
    else if (name === "v" || name === "t")
      [filledRows, filledColumns] = [Math.max(filledRows, row), Math.max(filledColumns, column)];
    lowest = Math.max(lowest, row);
  });
  parser.parse(xml);
  return lowest + filledRows * filledColumns;
}

/** Reads the `.xlsx` files of one edition, which share one limit. */
export class WorkbookReader {
  private bytes = 0;
  private cells = 0;

  /** Each sheet that holds anything, as CSV. Throws a `Refusal` that says why there are none. */
  async sheetsOf(workbook: Uint8Array): Promise<{ name: string; text: string }[]> {
    const sheets = await this.checkedCopyOf(workbook)
      .then((copy) => readWorkbook(copy))
      .catch((fault: Error) => {
        throw new Refusal(fault.message === TOO_LARGE ? TOO_LARGE : "It cannot be read as a workbook.");
      });
    return sheets
      .filter(({ data }) => data.length > 0)
      .map(({ sheet, data }) => ({ name: sheet, text: Papa.unparse(data, { newline: "\n" }) }));
  }

  /** The library is given only what has been measured. It is not compressed, or the library would start a worker of its own. */
  private async checkedCopyOf(workbook: Uint8Array): Promise<Uint8Array> {
    const parts = (await filesInZip(workbook)).filter(({ path }) => /^xl\/.*\.(xml|rels)$/.test(path));
    this.bytes += sum(parts.map(({ size }) => size));
    if (this.bytes > EDITION_LIMITS.workbookBytes) throw new Refusal(TOO_LARGE);
    const texts: Record<string, string> = {};
    for (const part of parts) texts[part.path] = new TextDecoder().decode(await part.bytes());
    this.cells += sum(Object.values(texts).map(cellsSpannedBy));
    if (this.cells <= EDITION_LIMITS.workbookCells) return zipOf(texts, 0);
    throw new Refusal(TOO_LARGE);
  }
}

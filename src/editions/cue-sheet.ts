import webvtt, { type Cue, type TreeNode, type TreeNodeObjectTagNameWithRt } from "webvtt-parser";
import type { z } from "zod";
import { EDITION_LIMITS } from "./limits.ts";
import type { Problem } from "./problems.ts";
import { readCells, type Sheet } from "./sheet.ts";

/** In milliseconds from the start of the video. */
export type Timed<Entry> = Entry & { from: number; to: number };

/** The parser's own table leaves each semicolon in the text. */
const ENTITIES = {
  "&amp;": "&",
  "&lt;": "<",
  "&gt;": ">",
  "&nbsp;": " ",
  "&lrm;": "\u200e",
  "&rlm;": "\u200f",
};
const LONGEST_CUE = 1000;
const SHAPE =
  'Start with WEBVTT. Give each cue an empty line, then its times, as in "01:30.000 --> 01:34.000", then its text.';
/** "[kind detail: effect] text", of which all but the text may be left out. */
const CUE = /^(?:\[ ?(?<kind>[^ :\]]*) ?(?<detail>[^:\]]*)(?::(?<effect>[^\]]*))?\])?(?<text>.*)$/;

function textOf(node: TreeNode<TreeNodeObjectTagNameWithRt>): string {
  if (node.type === "text") return node.value;
  return node.type === "object" ? node.children.map(textOf).join("") : "";
}

function oversized(file: string, lines: string[], timeRows: number[]): Problem | undefined {
  const most = EDITION_LIMITS.sheetRows;
  if (timeRows.length > most) {
    return {
      file,
      row: timeRows[most],
      message: `It is past the limit of ${most} cues.`,
      suggestion: "Remove cues.",
    };
  }
  const row = timeRows.find((start, index) => {
    const [text = ""] = lines
      .slice(start, timeRows[index + 1])
      .join("\n")
      .split("\n\n", 1);
    return text.length > LONGEST_CUE;
  });
  const message = `The cue is past the limit of ${LONGEST_CUE} characters.`;
  return row === undefined ? undefined : { file, row, message, suggestion: "Shorten it." };
}

/** The parser gives no line numbers, and reorders cues that start together. So each is found again by its text. */
function inWrittenOrder(cues: Cue[], lines: string[], timeRows: number[]): { row: number; cue: Cue }[] {
  const left = [...cues];
  return timeRows.flatMap((row) => {
    const index = left.findIndex(({ text }) => text.split("\n", 1)[0] === (lines[row] ?? ""));
    return left.splice(index, 1).map((cue) => ({ row: row + 1, cue }));
  });
}

/** Reads a WebVTT file. Each cue reaches `schema` as the cells `kind`, `detail`, `effect` and `text`. */
export function readCueSheet<Row extends z.ZodObject>(
  file: string,
  text: string,
  schema: Row,
): Sheet<Timed<z.output<Row>>> {
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  const timeRows = lines.flatMap((line, index) => (line.includes("-->") ? index + 1 : []));
  const rows: number[] = [];
  const sheet: Sheet<Timed<z.output<Row>>> = {
    entries: [],
    problems: [],
    placeOf: (index = -1, column) => ({ file, row: rows[index] ?? 1, column }),
  };
  const excess = oversized(file, lines, timeRows);
  if (excess) return { ...sheet, problems: [excess] };

  const { cues, errors } = new webvtt.WebVTTParser(ENTITIES).parse(lines.join("\n"), "metadata");
  const firstErrors = errors.slice(0, EDITION_LIMITS.problems + 1);
  sheet.problems = firstErrors.map(({ line, message }) => ({ file, row: line, message, suggestion: SHAPE }));
  if (errors.length > 0) return sheet;

  for (const {
    row,
    cue: { startTime, endTime, tree },
  } of inWrittenOrder(cues, lines, timeRows)) {
    const written = tree.children.map(textOf).join("").replace(/\s+/g, " ");
    const cells = Object.entries(CUE.exec(written)?.groups ?? {}).map(
      ([key, cell]) => [key, cell?.trim() || undefined] as const,
    );
    const { entry, problems } = readCells(schema, Object.fromEntries(cells), file, row);
    sheet.problems.push(...problems);
    if (sheet.problems.length > EDITION_LIMITS.problems) break;
    if (!entry) continue;
    sheet.entries.push({ ...entry, from: Math.round(startTime * 1000), to: Math.round(endTime * 1000) });
    rows.push(row);
  }
  return sheet;
}

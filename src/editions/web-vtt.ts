// The cues of a WebVTT file as a browser would show them, and the other way round.
import { decodeHTML, escapeText } from "entities";
import webvtt, { type TreeNode, type TreeNodeObjectTagNameWithRt } from "webvtt-parser";
import { EDITION_LIMITS } from "./limits.ts";
import type { Wording } from "./suggestions.ts";

/** Times are in milliseconds from the start of the video. */
export interface Caption {
  from: number;
  to: number;
  text: string;
}

type LineProblem = Wording & { row: number };

interface Block {
  /** The number of its first line. */
  row: number;
  lines: string[];
}

const LONGEST_CUE = 1000;
const SHAPE =
  'Start with WEBVTT. Give each cue an empty line, then its times, as in "01:30.000 --> 01:34.000", then its text.';
const NO_CUE = /^(WEBVTT|NOTE|STYLE|REGION|Region:)/;

const hasTimes = (line = ""): boolean => line.includes("-->");

/** A line of spaces is part of a cue's text, unless a note or another cue comes next. */
function isBetweenBlocks(line: string, [next = "", nextButOne]: string[], open: Block | undefined): boolean {
  if (line === "" || !hasTimes(open?.lines[0])) return line.trim() === "";
  return line.trim() === "" && open?.lines.length !== 1 && (NO_CUE.test(next) || hasTimes(nextButOne));
}

/** A block ends at an empty line, or at the next cue's times. */
function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  const lines = text.split(/\r\n?|\n/);
  for (const [index, line] of lines.entries()) {
    if (isBetweenBlocks(line, lines.slice(index + 1, index + 3), open)) open = undefined;
    else if (open && !hasTimes(line)) open.lines.push(line.trim());
    else {
      const isCueName = open?.lines.length === 1 && !hasTimes(open.lines[0]) && blocks.length > 1;
      if (isCueName) blocks.pop();
      blocks.push((open = { row: index + 1, lines: [line.trim()] }));
    }
  }
  return blocks;
}

function textOf(node: TreeNode<TreeNodeObjectTagNameWithRt>): string {
  if (node.type === "text") return node.value;
  return node.type === "object" ? node.children.map(textOf).join("") : "";
}

/** The parser is a validator, and reports much that players accept. Only what keeps a cue from showing counts here. */
function captionOf({ lines: [times = "", ...lines] }: Block): Caption | string {
  const written = lines.filter((line) => line !== "").join("\n");
  if (written.length > LONGEST_CUE) return `The cue is past the limit of ${LONGEST_CUE} characters.`;
  // The parser's own table of escapes is not whole, so it is made to leave them as they are.
  const cue = `WEBVTT\n\n${times}\n${written.replaceAll("&", "&amp;")}`;
  const { cues, errors } = new webvtt.WebVTTParser({ "&amp;": "&" }).parse(cue, "metadata");
  const [first] = cues;
  if (!first) return errors[0]?.message ?? "Its times cannot be read.";
  if (first.endTime < first.startTime) return "It ends before it starts.";
  return {
    from: Math.round(first.startTime * 1000),
    to: Math.round(first.endTime * 1000),
    text: decodeHTML(first.tree.children.map(textOf).join("")).replace(/\s+/g, " ").trim(),
  };
}

/** The captions are in order of time. Each one's `row` is the first line of its text. */
export function readCaptions(text: string): {
  captions: (Caption & { row: number })[];
  problems: LineProblem[];
} {
  const blocks = blocksOf(text);
  const timed = blocks.filter(({ lines }) => hasTimes(lines[0]));
  const excess = timed[EDITION_LIMITS.sheetRows];
  if (excess) {
    const message = `It is past the limit of ${EDITION_LIMITS.sheetRows} cues.`;
    return { captions: [], problems: [{ row: excess.row, message, suggestion: "Remove cues." }] };
  }
  const problems = /^\s*WEBVTT/.test(text)
    ? []
    : [{ row: 1, message: "No valid signature.", suggestion: SHAPE }];
  const captions: (Caption & { row: number })[] = [];
  for (const block of blocks) {
    if (problems.length > EDITION_LIMITS.problems) break;
    const [first = ""] = block.lines;
    if (NO_CUE.test(first) || (captions.length === 0 && /^(X-[\w-]+=|\w+: )/.test(first))) continue;
    const caption = hasTimes(first) ? captionOf(block) : "This text has no times, so it belongs to no cue.";
    if (typeof caption === "string") problems.push({ row: block.row, message: caption, suggestion: SHAPE });
    else captions.push({ ...caption, row: block.row + 1 });
  }
  return { captions: captions.sort((a, b) => a.from - b.from), problems };
}

function timestamp(milliseconds: number): string {
  const hours = String(Math.floor(milliseconds / 3_600_000)).padStart(2, "0");
  return `${hours}:${new Date(milliseconds).toISOString().slice("1970-01-01T00:".length, -1)}`;
}

export function writeCaptions(captions: Caption[]): string {
  const cues = captions
    .toSorted((a, b) => a.from - b.from)
    .map(
      ({ from, to, text }) =>
        `${timestamp(from)} --> ${timestamp(to)}\n${escapeText(text.replace(/\s+/g, " "))}`,
    );
  return `${["WEBVTT", ...cues].join("\n\n")}\n`;
}

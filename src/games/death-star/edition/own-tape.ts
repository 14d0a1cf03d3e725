import { z } from "zod";
import type { IsOrder, Timed } from "../../../editions/cue-sheet.ts";
import { unknownName } from "../../../editions/name-checks.ts";
import { PhraseReader } from "../../../editions/phrases.ts";
import type { FoundProblem, Problem } from "../../../editions/problems.ts";
import { keyword } from "../../../editions/sheet.ts";
import { isTypoOf } from "../../../editions/wordings.ts";
import { FILES, lineProblems } from "./checks.ts";
import { VOCABULARY } from "./phrases.ts";
import type { Pieces } from "../rules/pieces.ts";
import type { DeathStar } from "../rules/state.ts";
import { type Effect, ROLES } from "../rules/vocabulary.ts";
import { type Cue, CUE_KINDS, type CueKind } from "../tape/cue.ts";
import { CUE_NAMES } from "../text/box.ts";

const file = FILES.ownTape;
const HOUR = 3_600_000;
const LONGEST_VIDEO = 4 * HOUR;

const cueWords = z.object({
  kind: keyword(CUE_KINDS).optional(),
  /** A Memory Bank clip's symbol, or whom any other cue singles out. */
  detail: z.string().toLowerCase().optional(),
  text: z.string().max(200).default(""),
});

export function writtenCue(
  effect: z.ZodType<Effect[]>,
): z.ZodObject<typeof cueWords.shape & { effect: typeof effect }> {
  return cueWords.extend({ effect });
}
type Written = Timed<z.output<ReturnType<typeof writtenCue>>>;

function isLike(typed: string, words: readonly string[]): boolean {
  return words.some((word) => word === typed.toLowerCase() || isTypoOf(typed.toLowerCase(), word));
}

function isLikeEffect(words: string): boolean {
  const { steps, doubts } = new PhraseReader(VOCABULARY, {}).read(words);
  return steps.length > 0 || doubts.some(({ answers }) => answers.some((answer) => answer.words !== null));
}

/**
 * Captions name sounds in brackets too, such as "[alarm blaring]". What is nearly a kind, with nearly a role, or has
 * nearly an effect, is taken for an order with a mistake in it.
 */
export const isOrder: IsOrder = ({ kind, detail, effect }) => {
  if (kind === undefined || isLikeEffect(effect ?? "")) return true;
  const fitsKind = detail === undefined || isLike(detail, ROLES) || isLike(kind, ["memory"]);
  return isLike(kind, CUE_KINDS) && (fitsKind || effect !== undefined);
};

/** The cues that a tape must have, and what would go wrong without each. */
const NEEDED: [CueKind, string][] = [
  ["start", "play would never begin"],
  ["escape", "the detained would wait for nothing"],
  ["pupil", "nobody would win when time runs out"],
  ["alarm", "the Inner Level would never open"],
  ["destruction", "the game might never end"],
];

/** Where the start signal stands in the video, in milliseconds. */
export function videoStartOf(sheet: Written[]): number {
  return sheet.find(({ kind }) => kind === "start")?.from ?? 0;
}

/** A cue without a kind is only a caption. Those that follow the end belong to the video's last scene. */
export function tapeFrom(sheet: Written[]): Cue[] {
  const start = sheet.findIndex(({ kind }) => kind === "start");
  const zero = videoStartOf(sheet);
  const isCaption = ({ kind, effect }: Written): boolean => kind === undefined && effect.length === 0;
  return sheet
    .slice(0, sheet.findLastIndex((cue) => !isCaption(cue)) + 1)
    .map(({ from, to, kind, detail, effect, text }, index) => ({
      at: from - zero,
      kind: kind ?? (index < start ? "intro" : "confusion"),
      text,
      who: kind === "memory" ? null : (ROLES.find((role) => role === detail) ?? null),
      effects: effect,
      symbol: kind === "memory" ? (detail ?? null) : null,
      lasts: to - from,
    }));
}

function* orderProblems(tape: Cue[]): Generator<FoundProblem> {
  const start = tape.findIndex(({ kind }) => kind === "start");
  for (const [index, { kind, at }] of tape.entries()) {
    const misplaced = (message: string, suggestion: string): FoundProblem => ({
      file,
      index,
      column: "kind",
      message,
      suggestion,
    });
    if (index < start && kind !== "intro") {
      yield misplaced("Only the introduction can come before the start.", "Move it after [start].");
    } else if (start >= 0 && index > start && (kind === "start" || kind === "intro")) {
      yield misplaced("Play has already started.", "Take out the brackets, or move it before [start].");
    } else if (kind === "destruction" && index < tape.length - 1) {
      yield misplaced("The game ends here, and cues follow.", "Make it the last cue.");
    } else if (kind === "destruction" && at <= 0) {
      yield misplaced("The game ends as it starts.", "Move it later.");
    }
  }
}

/** What would spoil a game that is played to this cue sheet. */
export function* cueSheetProblems(pieces: Pieces, sheet: Written[]): Generator<FoundProblem> {
  const tape = tapeFrom(sheet);
  for (const [kind, consequence] of NEEDED) {
    if (tape.some((cue) => cue.kind === kind)) continue;
    yield {
      file,
      column: "kind",
      message: `With no cue of kind "${kind}", ${consequence}.`,
      suggestion: `Mark it as "${CUE_NAMES[kind]}", or start a cue's text with [${kind}].`,
    };
  }
  yield* orderProblems(tape);
  for (const [index, cue] of tape.entries()) yield* lineProblems(cue, { file, index });
  for (const [index, { kind, detail, text, to }] of sheet.entries()) {
    const spot = { file, index, column: "detail" };
    if (detail !== undefined) {
      yield* kind === "memory"
        ? unknownName("symbol", detail, pieces.symbols, spot)
        : unknownName("role", detail, [...ROLES], spot);
    }
    if (kind === undefined && isLike(/^\[ ?([^ :\]]+)[^\]]*$/.exec(text)?.[1] ?? "", CUE_KINDS)) {
      yield {
        file,
        index,
        column: "kind",
        message: "The bracket is not closed.",
        suggestion: 'Put "]" before the caption.',
      };
    }
    if (to > LONGEST_VIDEO)
      yield { file, index, message: "It is past the limit of 4 hours.", suggestion: "Check its times." };
  }
}

/** Editing suites start their clock at one hour. */
export function cueSheetWarnings({ pieces: { videoStart } }: DeathStar["edition"]): Problem[] {
  if (videoStart === null || videoStart < HOUR) return [];
  const message = "Play starts an hour or more into the video, so nothing happens until then.";
  return [
    {
      file,
      message,
      suggestion: "Editing programs start their clock at one hour. Take an hour off every time.",
    },
  ];
}

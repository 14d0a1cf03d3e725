import {
  CST,
  type Document,
  isMap,
  isNode,
  isPair,
  isScalar,
  Lexer,
  LineCounter,
  parseDocument,
  Parser,
  stringify,
  visit,
  type YAMLError,
} from "yaml";
import { z } from "zod";
import type { EditionFiles } from "../engine/game.ts";
import { at } from "../engine/lists.ts";
import { suggestFix, wordingOf } from "./suggestions.ts";
import { wholeNumber } from "./sheet.ts";
import { EDITION_LIMITS } from "./limits.ts";
import { EditionRefusal, type Problem } from "./problems.ts";

export const MANIFEST = "edition.yaml";
const LONGEST_NAME = 60;
const LONGEST_SYNTAX_ERROR = 160;
/** Format 2 adds pictures, and cards that the players carry out. An edition with neither is written as format 1. */
export const LATEST_FORMAT = 2;

const yesOrNo = z.union([z.boolean(), z.stringbool()], "Write true or false.");

/** The fields that open every `edition.yaml`. A game extends this with its board and dice. */
export function manifestOf(game: string): z.ZodObject<{
  format: z.ZodType<number>;
  game: z.ZodLiteral<string>;
  name: z.ZodString;
  reconstructed: z.ZodType<boolean>;
}> {
  return z.strictObject({
    format: wholeNumber(1, LATEST_FORMAT, "Write 1 or 2: this version of Gamenight reads no other format."),
    game: z.literal(game, `An edition of this game says "${game}".`),
    name: z.string().min(1).max(LONGEST_NAME).describe("What everyone at the table sees."),
    reconstructed: yesOrNo.describe("False for a copy of the real box."),
  });
}

export function nameOnlyEdition(game: string): EditionFiles {
  return { [MANIFEST]: stringify({ format: 1, game, name: "Standard", reconstructed: false }) };
}

const SYNTAX_SUGGESTIONS: Partial<Record<YAMLError["code"], string>> = {
  TAB_AS_INDENT: "Indent with spaces.",
  DUPLICATE_KEY: "Keep only one of the two.",
  MISSING_CHAR: "Close every quote and bracket, and put a comma between the items of a list.",
};
const USUAL_SUGGESTION =
  "Line it up with its neighbours, close every bracket, and put text with a colon in quotes.";

const { manifestTokens, manifestLines, manifestNesting, manifestAliases } = EDITION_LIMITS;

const TOO_LONG: Problem = {
  file: MANIFEST,
  message: `It is past the limit of ${manifestTokens} words and marks, or of ${manifestLines} lines.`,
  suggestion: "Keep only the board and the dice in it.",
};
const TOO_DEEP: Problem = {
  file: MANIFEST,
  message: `Its lists and settings are nested past the limit of ${manifestNesting} levels.`,
  suggestion: "Close every bracket, and line each setting up with its neighbours.",
};
const TOO_MANY_ALIASES = `Its aliases repeat a value past the limit of ${manifestAliases} times`;

/** Reads only as far as the first limit that the text passes. Building a document of it could overflow the stack. */
function limitPassedBy(text: string): Problem | undefined {
  if (text.split("\n").length > manifestLines) return TOO_LONG;
  const parser = new Parser();
  let tokens = 0;
  for (const token of new Lexer().lex(text)) {
    if (/^[^\s#]/.test(token) && ++tokens > manifestTokens) return TOO_LONG;
    Array.from(parser.next(token));
    if (parser.stack.filter(CST.isCollection).length > manifestNesting) {
      return { ...TOO_DEEP, row: text.slice(0, parser.offset).split("\n").length };
    }
  }
  return undefined;
}

function columnOf(path: string[]): string | undefined {
  return path.filter((step) => !/^\d+$/.test(step)).join(".") || undefined;
}

function valueAt(settings: unknown, path: PropertyKey[]): unknown {
  return path.reduce<unknown>((owner, key) => owner && Reflect.get(Object(owner), key), settings);
}

/** For each setting that no other check leans on, such as "rooms.name": a value to use in place of a wrong one. */
export type StandInSettings = Record<string, unknown>;

/** An `edition.yaml`, which knows the line of each setting. */
export class ManifestText {
  private readonly lines = new LineCounter();
  private readonly document: Document;
  /** The settings, right or wrong. `undefined` if the text is not YAML. */
  readonly value: unknown;
  private readonly syntaxProblems: Problem[];

  constructor(text: string) {
    const pastLimit = limitPassedBy(text);
    this.document = parseDocument(pastLimit ? "" : text, {
      lineCounter: this.lines,
      prettyErrors: false,
      logLevel: "error",
    });
    const errors = this.document.errors.map(({ pos, code, message }) => ({
      file: MANIFEST,
      row: this.lines.linePos(pos[0]).line,
      message: `${message.slice(0, LONGEST_SYNTAX_ERROR)}.`,
      suggestion: SYNTAX_SUGGESTIONS[code] ?? USUAL_SUGGESTION,
    }));
    this.syntaxProblems = errors.filter(({ row }, index) => row !== errors[index - 1]?.row);
    if (pastLimit) this.syntaxProblems.push(pastLimit);
    if (this.syntaxProblems.length > 0) return;
    try {
      this.value = this.document.toJS({ maxAliasCount: manifestAliases });
    } catch (fault) {
      if (!(fault instanceof ReferenceError)) throw fault;
      const suggestion = "Write the values out, and put text that starts with * in quotes.";
      const cause = fault.message.startsWith("Excessive alias count") ? TOO_MANY_ALIASES : fault.message;
      this.syntaxProblems.push({ file: MANIFEST, message: `${cause}.`, suggestion });
    }
  }

  /** With problems, there is a manifest only if `standIns` can replace all that is wrong. */
  read<Manifest>(
    schema: z.ZodType<Manifest>,
    standIns: StandInSettings = {},
  ): { manifest?: Manifest; problems: Problem[] } {
    if (this.syntaxProblems.length > 0) return { problems: this.syntaxProblems };
    const { data: manifest, error } = schema.safeParse(this.value, { error: suggestFix });
    const problems = (error?.issues ?? []).map((issue) => {
      const path =
        issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
      const given = valueAt(this.value, issue.path);
      return { ...this.placeOf(path.map(String)), ...wordingOf(issue, given, "It is missing.") };
    });
    return {
      manifest: error ? schema.safeParse(this.withStandIns(error.issues, standIns)).data : manifest,
      problems,
    };
  }

  /** Settings that do not exist are left out. */
  private withStandIns(issues: z.core.$ZodIssue[], standIns: StandInSettings): unknown {
    const mended = structuredClone(this.value);
    for (const issue of issues.slice(0, EDITION_LIMITS.problems)) {
      const { path } = issue;
      const settingOf = (length: number): string => columnOf(path.slice(0, length).map(String)) ?? "";
      const depth = path.findIndex((_, index) => settingOf(index + 1) in standIns) + 1;
      const ownerAt = (length: number): object => {
        const owner = valueAt(mended, path.slice(0, length));
        return typeof owner === "object" && owner !== null ? owner : {};
      };
      if (issue.code === "unrecognized_keys")
        for (const key of issue.keys) Reflect.deleteProperty(ownerAt(path.length), key);
      else if (depth > 0) Reflect.set(ownerAt(depth - 1), at(path, depth - 1), standIns[settingOf(depth)]);
    }
    return mended;
  }

  /** A setting that is not there is placed at what should hold it. */
  placeOf(path: string[]): Pick<Problem, "file" | "row" | "column"> {
    return { file: MANIFEST, row: this.lineOf(path), column: columnOf(path) };
  }

  private lineOf(path: string[]): number {
    if (path.length === 0) return 1;
    const above = path.slice(0, -1);
    const owner = this.document.getIn(above, true);
    const node = isMap(owner)
      ? owner.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
      : this.document.getIn(path, true);
    return isNode(node) && node.range ? this.lines.linePos(node.range[0]).line : this.lineOf(above);
  }
}

export const MISSING_FILE = {
  message: "The file is missing.",
  suggestion: "Copy it from the built-in edition.",
};

function readOpening<Opening>(files: EditionFiles, schema: z.ZodType<Opening>): Opening {
  const text = files[MANIFEST];
  if (text === undefined) throw new EditionRefusal([{ file: MANIFEST, ...MISSING_FILE }]);
  const { manifest, problems } = new ManifestText(text).read(schema);
  if (manifest === undefined) throw new EditionRefusal(problems);
  return manifest;
}

/** Which of these games the files say that they are for. */
export function gameNamedIn(files: EditionFiles, games: string[]): string {
  return readOpening(files, z.object({ game: z.enum(games) })).game;
}

const label = z.object({ name: z.string().min(1).max(LONGEST_NAME), reconstructed: yesOrNo });

/** What players are told about an edition that has been read without problems. */
export function labelOf(files: EditionFiles): z.output<typeof label> {
  return readOpening(files, label);
}

/** Rewrites one setting. The others keep their comments. */
export function withSetting(files: EditionFiles, key: string, value: unknown): EditionFiles {
  const document = parseDocument(files[MANIFEST] ?? "");
  const node = document.createNode(value, { aliasDuplicateObjects: false });
  visit(node, {
    Collection(_, inner) {
      inner.flow = inner.items.every((item) => isScalar(isPair(item) ? item.value : item));
    },
  });
  document.set(key, node);
  // An alias would have nothing left to stand for if its anchor was in the old value.
  const settings = new ManifestText(files[MANIFEST] ?? "").value;
  const text = hasAliases(document) ? stringify({ ...Object(settings), [key]: value }) : String(document);
  return { ...files, [MANIFEST]: text };
}

function hasAliases(document: Document): boolean {
  let isFound = false;
  visit(document, { Alias: () => void (isFound = true) });
  return isFound;
}

// Decides which of an edition's files each chosen file is. Every one is accounted for.
import { deepEqual } from "fast-equals";
import type { EditionFiles } from "../engine/game.ts";
import { best } from "../engine/lists.ts";
import { PHRASES_FILE, SCHEMA_FILE } from "./export.ts";
import { type GivenFile, isNamedAsEditionFile } from "./given-files.ts";
import { MANIFEST } from "./manifest.ts";
import { pictureFile } from "./pictures.ts";
import type { Problem } from "./problems.ts";
import { rowsOf } from "./sheet-rows.ts";
import { findHeader, headingsOf } from "./sheet.ts";
import { quoted, suggestInstead, type Wording } from "./suggestions.ts";

/** What became of a chosen file. */
export interface FileUse {
  path: string;
  usedAs: string | null;
  /** Why it was not used, or what was guessed in reading it. */
  note?: string;
}

export interface MatchedFiles {
  own: EditionFiles;
  uses: FileUse[];
  problems: Problem[];
  /** Files that were meant for the edition, and are none of its files. */
  strays: Problem[];
  warnings: Problem[];
}

const LETTERS_SHOWN = 20;

function textOf({ content }: GivenFile): string {
  return content.kind === "text" ? content.text : "";
}

/** The share of a sheet's headings that a file has. */
function likeness(file: GivenFile, builtInSheet: string): number {
  const headings = headingsOf(builtInSheet);
  return findHeader(textOf(file), headings).matches / headings.length;
}

/** A sheet is known by its headings, or else by its name, to which spreadsheets add: "Figures-Table 1.csv". */
export function sheetLike(file: GivenFile, builtIn: EditionFiles): string | undefined {
  const sheets = Object.keys(builtIn).filter((name) => name !== MANIFEST);
  const shares = sheets.map((name) => likeness(file, builtIn[name] ?? ""));
  const withShare = (isEnough: (share: number) => boolean): string | undefined =>
    sheets.find((_, index) => shares[index] === Math.max(...shares) && isEnough(Math.max(...shares)));
  const named = sheets.find((name) => name === file.name);
  if (named && shares[sheets.indexOf(named)] === 1) return named;
  const isSheetName = (name: string): boolean =>
    file.name.endsWith(".csv") && file.name.includes(name.slice(0, -".csv".length));
  return (
    withShare((share) => share === 1) ??
    named ??
    withShare((share) => share > 0.6) ??
    sheets.find(isSheetName)
  );
}

export function isManifest(file: GivenFile): boolean {
  return file.name === MANIFEST || (/^format:/m.test(textOf(file)) && /^game:/m.test(textOf(file)));
}

function roleOf(file: GivenFile, builtIn: EditionFiles, optionalFiles: string[]): string | undefined {
  if (file.content.kind === "picture") return pictureFile(file.name);
  if (isManifest(file)) return MANIFEST;
  const isCueSheet = file.name.endsWith(".vtt") || textOf(file).startsWith("WEBVTT");
  return isCueSheet ? optionalFiles.find((name) => name.endsWith(".vtt")) : sheetLike(file, builtIn);
}

function guessAbout({ content }: GivenFile): Wording | undefined {
  if (content.kind !== "text" || content.encoding.startsWith("utf-")) return undefined;
  const sample = new RegExp(`[^\\n,;\\t]{0,${LETTERS_SHOWN}}[^\\0-~][^\\n,;\\t]{0,${LETTERS_SHOWN}}`).exec(
    content.text,
  );
  if (!sample) return undefined;
  return {
    message: `It is not in UTF-8, so its encoding is a guess: ${content.encoding}. That gives ${quoted(sample[0])}.`,
    suggestion: 'If that looks wrong, save it again as "CSV UTF-8" or as .xlsx.',
  };
}

class Matcher {
  readonly result: MatchedFiles = { own: {}, uses: [], problems: [], strays: [], warnings: [] };

  constructor(private readonly builtIn: EditionFiles) {}

  leaveOut(file: GivenFile, { message, suggestion }: Wording, list?: Problem[]): void {
    this.result.uses.push({
      path: file.path,
      usedAs: null,
      note: list ? `${message} ${suggestion}` : message,
    });
    list?.push({ file: file.path, message, suggestion });
  }

  /** Of several files for one role, a changed one goes before one that is as it was exported, and a later one next. */
  choose(role: string, files: GivenFile[]): void {
    const isReplaced = (file: GivenFile): boolean =>
      files.some(({ name, upload }) => name === file.name && upload > file.upload);
    const isChanged = (file: GivenFile): boolean => !this.isSame(role, textOf(file), this.builtIn[role]);
    const latest = files.filter((file) => !isReplaced(file));
    const changed = latest.length > 1 ? latest.filter(isChanged) : [];
    const chosen = best(
      changed.length > 0 ? changed : latest,
      ({ upload, name }) => 2 * upload + Number(name === role),
    );
    this.use(role, chosen);
    for (const other of files.filter((file) => file !== chosen)) {
      const message = `${quoted(chosen.path)} is used in its place.`;
      if (other.upload === chosen.upload && other.name === chosen.name) {
        const twice = `There are two files of this name. One is ${quoted(chosen.path)}.`;
        this.leaveOut(other, { message: twice, suggestion: "Remove one." }, this.result.problems);
      } else {
        const mayBeMeant = other.upload === chosen.upload && (other.name === role || changed.includes(other));
        const isDoubtful = mayBeMeant && !this.isSame(role, textOf(other), textOf(chosen));
        const suggestion = "If this is the one that you meant, leave the other out.";
        this.leaveOut(other, { message, suggestion }, isDoubtful ? this.result.warnings : undefined);
      }
    }
  }

  private use(role: string, file: GivenFile): void {
    const { path, content } = file;
    const guess = guessAbout(file);
    this.result.own[role] = content.kind === "picture" ? content.stored : textOf(file);
    this.result.uses.push({
      path,
      usedAs: role,
      ...(guess && { note: `${guess.message} ${guess.suggestion}` }),
    });
    if (guess) this.result.warnings.push({ file: role, ...guess });
  }

  private isSame(role: string, text: string, other = ""): boolean {
    const sheet = role === MANIFEST ? undefined : this.builtIn[role];
    if (sheet === undefined) return text.replace(/^#.*\n/, "") === other.replace(/^#.*\n/, "");
    return deepEqual(rowsOf(text, headingsOf(sheet)).rows, rowsOf(other, headingsOf(sheet)).rows);
  }
}

export function matchFiles(given: GivenFile[], builtIn: EditionFiles, optionalFiles: string[]): MatchedFiles {
  const matcher = new Matcher(builtIn);
  const { problems, strays, warnings } = matcher.result;
  const byRole = new Map<string, GivenFile[]>();
  for (const file of given) {
    const { content, name, isMeant } = file;
    const role = content.kind === "unusable" ? undefined : roleOf(file, builtIn, optionalFiles);
    if (role !== undefined) byRole.set(role, [...(byRole.get(role) ?? []), file]);
    else if (name === PHRASES_FILE || name === SCHEMA_FILE)
      matcher.leaveOut(file, { message: "It is only a help for editing.", suggestion: "" });
    else if (content.kind === "unusable")
      matcher.leaveOut(
        file,
        content,
        isNamedAsEditionFile(file.path) ? problems : isMeant ? strays : warnings,
      );
    else {
      const message = "Neither its name nor its headings are those of a file that the game reads.";
      const suggestion = suggestInstead(name, [...Object.keys(builtIn), ...optionalFiles]);
      matcher.leaveOut(file, { message, suggestion }, isMeant ? strays : warnings);
    }
  }
  for (const [role, files] of byRole) matcher.choose(role, files);
  return matcher.result;
}

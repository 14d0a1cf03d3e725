import type { z } from "zod";
import type { EditionFiles } from "../engine/game.ts";
import { readCueSheet, type Timed } from "./cue-sheet.ts";
import { EDITION_LIMITS } from "./limits.ts";
import { MANIFEST, ManifestText, MISSING_FILE } from "./manifest.ts";
import { EditionRefusal, type FoundProblem, type Problem } from "./problems.ts";
import { readSheet, type Sheet } from "./sheet.ts";

/** Reads one edition's files and gathers their problems, so that all are reported at once. */
export class EditionReader {
  private readonly problems: Problem[] = [];
  private readonly sheets = new Map<string, Sheet<unknown>>();
  private manifestText: ManifestText | undefined;

  constructor(private readonly files: EditionFiles) {}

  /** Problems past the limit are not even worked out. */
  report(found: Iterable<FoundProblem>): void {
    if (this.problems.length > EDITION_LIMITS.problems) return;
    for (const problem of found) {
      this.problems.push(...this.placed(problem));
      if (this.problems.length > EDITION_LIMITS.problems) return;
    }
  }

  /** The rows that have no problem of their own. */
  sheet<Row extends z.ZodObject>(file: string, schema: Row): z.output<Row>[] {
    const text = this.text(file);
    return text === undefined ? [] : this.keep(file, readSheet(file, text, schema));
  }

  /** The cues of a WebVTT file that have no problem of their own, or `null` if the edition has no such file. */
  cues<Row extends z.ZodObject>(file: string, schema: Row): Timed<z.output<Row>>[] | null {
    const text = this.files[file];
    return text === undefined ? null : this.keep(file, readCueSheet(file, text, schema));
  }

  /** Whether every row of a sheet was read. */
  isWhole(file: string): boolean {
    return this.sheets.get(file)?.problems.length === 0;
  }

  /** Read it after the sheets: it throws if it has a problem itself, with theirs. */
  manifest<Manifest>(schema: z.ZodType<Manifest>): Manifest {
    const text = this.text(MANIFEST);
    this.manifestText = text === undefined ? undefined : new ManifestText(text);
    const { manifest, problems = [] } = this.manifestText?.read(schema) ?? {};
    if (manifest === undefined) throw new EditionRefusal([...problems, ...this.problems]);
    return manifest;
  }

  /** Hands back the edition, unless a problem was reported. */
  finish<Edition>(edition: Edition): Edition {
    if (this.problems.length === 0) return edition;
    const inReadingOrder = (a: Problem, b: Problem): number =>
      a.file.localeCompare(b.file, "en") || (a.row ?? 0) - (b.row ?? 0);
    throw new EditionRefusal(this.problems.toSorted(inReadingOrder));
  }

  private keep<Entry>(file: string, sheet: Sheet<Entry>): Entry[] {
    this.sheets.set(file, sheet);
    this.problems.push(...sheet.problems);
    return sheet.entries;
  }

  /** What is said of a sheet as a whole is dropped while some of its rows are unread: it may only follow from their problems. */
  private placed({ index, ...problem }: FoundProblem): Problem[] {
    const { file, row, column } = problem;
    if (row !== undefined) return [problem];
    if (file === MANIFEST) return [{ ...problem, ...this.manifestText?.placeOf(column?.split(".") ?? []) }];
    if (index === undefined && !this.isWhole(file)) return [];
    return [{ ...problem, ...this.sheets.get(file)?.placeOf(index, column) }];
  }

  private text(file: string): string | undefined {
    const text = this.files[file];
    if (text === undefined) this.problems.push({ file, ...MISSING_FILE });
    return text;
  }
}

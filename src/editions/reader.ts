import type { z } from "zod";
import type { EditionFiles } from "../engine/game.ts";
import { type IsOrder, readCueSheet, type Timed } from "./cue-sheet.ts";
import { EDITION_LIMITS } from "./limits.ts";
import { MANIFEST, ManifestText, MISSING_FILE, type StandInSettings } from "./manifest.ts";
import { EditionRefusal, type FoundProblem, type Problem } from "./problems.ts";
import { readSheet, type Sheet, type StandInCells } from "./sheet.ts";

const OPENING_STAND_INS = { name: "?", reconstructed: false };

function placeKey({ file, row, column }: Pick<Problem, "file" | "row" | "column">): string {
  return [file, file === MANIFEST ? "" : row, column].join(" ");
}

/** Reads one edition's files and gathers their problems, so that all are reported at once. */
export class EditionReader {
  private readonly problems: Problem[] = [];
  private readonly sheets = new Map<string, Sheet<unknown>>();
  private readonly manifestText: ManifestText;
  /** The cells and settings that were wrong as written. Whatever else is found there is about a stand-in. */
  private readonly unread = new Set<string>();

  constructor(private readonly files: EditionFiles) {
    this.manifestText = new ManifestText(files[MANIFEST] ?? "");
  }

  /** The settings as they are written, right or wrong, for the names that phrases may use. */
  get settings(): unknown {
    return this.manifestText.value;
  }

  /** Problems past the limit are not even worked out. */
  report(found: Iterable<FoundProblem>): void {
    if (this.problems.length > EDITION_LIMITS.problems) return;
    for (const problem of found) {
      this.problems.push(...this.placed(problem).filter((each) => !this.unread.has(placeKey(each))));
      if (this.problems.length > EDITION_LIMITS.problems) return;
    }
  }

  /** The rows that can be read. */
  sheet<Row extends z.ZodObject>(file: string, schema: Row, standIns?: StandInCells): z.output<Row>[] {
    const text = this.text(file);
    return text === undefined ? [] : this.keep(file, readSheet(file, text, schema, standIns));
  }

  /** The cues of a WebVTT file that have no problem of their own, or `null` if the edition has no such file. */
  cues<Row extends z.ZodObject>(file: string, schema: Row, isOrder: IsOrder): Timed<z.output<Row>>[] | null {
    const text = this.files[file];
    return text === undefined ? null : this.keep(file, readCueSheet(file, text, schema, isOrder));
  }

  /** Whether every row of a sheet was read. */
  isWhole(file: string): boolean {
    return this.sheets.get(file)?.problems.length === 0;
  }

  /** Whether a setting, such as "board.rows", has its own value and not a stand-in. */
  wasRead(setting: string): boolean {
    return !this.unread.has(placeKey({ file: MANIFEST, column: setting }));
  }

  /** Read it after the sheets: if it cannot be read even with `standIns`, it throws, with their problems too. */
  manifest<Manifest>(schema: z.ZodType<Manifest>, standIns: StandInSettings): Manifest {
    const { manifest, problems = [] } =
      this.text(MANIFEST) === undefined
        ? {}
        : this.manifestText.read(schema, { ...OPENING_STAND_INS, ...standIns });
    if (manifest === undefined) throw new EditionRefusal([...problems, ...this.problems]);
    this.noteUnread(problems);
    return manifest;
  }

  /** Hands back the edition, unless a problem was reported. */
  finish<Edition extends object>(edition: Edition): Edition {
    if (this.problems.length === 0) return edition;
    const inReadingOrder = (a: Problem, b: Problem): number =>
      a.file.localeCompare(b.file, "en") || (a.row ?? 0) - (b.row ?? 0);
    throw new EditionRefusal(this.problems.toSorted(inReadingOrder), edition);
  }

  private keep<Entry>(file: string, sheet: Sheet<Entry>): Entry[] {
    this.sheets.set(file, sheet);
    this.noteUnread(sheet.problems);
    return sheet.entries;
  }

  private noteUnread(problems: Problem[]): void {
    this.problems.push(...problems);
    for (const problem of problems) this.unread.add(placeKey(problem));
  }

  /** What is said of a sheet as a whole is dropped while some of its rows are unread: it may only follow from their problems. */
  private placed({ index, ...problem }: FoundProblem): Problem[] {
    const { file, row, column } = problem;
    if (row !== undefined) return [problem];
    if (file === MANIFEST) return [{ ...problem, ...this.manifestText.placeOf(column?.split(".") ?? []) }];
    if (index === undefined && !this.isWhole(file)) return [];
    return [{ ...problem, ...this.sheets.get(file)?.placeOf(index, column) }];
  }

  private text(file: string): string | undefined {
    const text = this.files[file];
    if (text === undefined) this.problems.push({ file, ...MISSING_FILE });
    return text;
  }
}

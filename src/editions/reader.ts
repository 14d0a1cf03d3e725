import type { z } from "zod";
import type { EditionFiles } from "../engine/game.ts";
import { MANIFEST, ManifestText, MISSING_FILE } from "./manifest.ts";
import { EditionRefusal, type Problem, type Report } from "./problems.ts";
import { readSheet, type Sheet } from "./sheet.ts";

/** Reads one edition's files and gathers their problems, so that all are reported at once. */
export class EditionReader {
  private readonly problems: Problem[] = [];
  private readonly sheets = new Map<string, Sheet<unknown>>();
  private manifestText: ManifestText | undefined;

  constructor(private readonly files: EditionFiles) {}

  /** What is said of a sheet as a whole is dropped while some of its rows are unread: it may only be their echo. */
  readonly report: Report = ({ index, ...problem }) => {
    const { file, row, column } = problem;
    if (row !== undefined) this.problems.push(problem);
    else if (file === MANIFEST)
      this.problems.push({ ...problem, ...this.manifestText?.placeOf(column?.split(".") ?? []) });
    else if (index !== undefined || this.isWhole(file)) {
      this.problems.push({ ...problem, ...this.sheets.get(file)?.placeOf(index, column) });
    }
  };

  /** The rows that have no problem of their own. */
  sheet<Row extends z.ZodObject>(file: string, schema: Row): z.output<Row>[] {
    const text = this.text(file);
    if (text === undefined) return [];
    const sheet = readSheet(file, text, schema);
    this.sheets.set(file, sheet);
    this.problems.push(...sheet.problems);
    return sheet.entries;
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

  private text(file: string): string | undefined {
    const text = this.files[file];
    if (text === undefined) this.problems.push({ file, ...MISSING_FILE });
    return text;
  }
}

import type { z } from "zod";
import type { EditionFiles } from "../engine/game.ts";
import { MANIFEST, readManifest } from "./manifest.ts";
import { EditionRefusal, type Problem, type Report } from "./problems.ts";
import { readSheet } from "./sheet.ts";

/** Reads one edition's files and gathers their problems, so that all are reported at once. */
export class EditionReader {
  private readonly problems: Problem[] = [];

  constructor(private readonly files: EditionFiles) {}

  readonly report: Report = (problem) => {
    this.problems.push(problem);
  };

  sheet<Row extends z.ZodObject>(file: string, schema: Row): z.output<Row>[] {
    const text = this.text(file);
    return text === undefined ? [] : readSheet(file, text, schema, this.report);
  }

  /** Read it after the sheets: it throws if any file so far has a problem. */
  manifest<Manifest>(schema: z.ZodType<Manifest>): Manifest {
    const text = this.text(MANIFEST);
    const manifest = text === undefined ? undefined : readManifest(text, schema, this.report);
    if (manifest === undefined) throw new EditionRefusal(this.problems);
    return this.finish(manifest);
  }

  /** Hands back the edition, unless a problem was reported. */
  finish<Edition>(edition: Edition): Edition {
    if (this.problems.length > 0) throw new EditionRefusal(this.problems);
    return edition;
  }

  private text(file: string): string | undefined {
    const text = this.files[file];
    if (text === undefined) this.report({ file, message: "The file is missing." });
    return text;
  }
}

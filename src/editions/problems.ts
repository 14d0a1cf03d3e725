import { Refusal } from "../engine/refusal.ts";
import { EDITION_LIMITS } from "./limits.ts";

export interface Problem {
  file: string;
  /** The line of a text file, or the row of a sheet as a spreadsheet numbers it. */
  row?: number;
  /** A sheet's heading, or a setting's name. */
  column?: string;
  message: string;
  suggestion: string;
}

/** A problem as a game finds it. The reader works out its row. */
export interface FoundProblem extends Problem {
  /** Which of the entries that were read from the sheet. In `edition.yaml`, `column` is a path: "rooms.3.door". */
  index?: number;
}

/** On one line, and with nothing that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}

export function describeProblem({ file, row, column, message, suggestion }: Problem): string {
  const place = [file];
  if (row !== undefined) place.push(`${file.endsWith(".csv") ? "row" : "line"} ${row}`);
  if (column !== undefined) place.push(column);
  return printable(`${place.join(", ")}: ${message} ${suggestion}`);
}

export class EditionRefusal extends Refusal {
  readonly problems: Problem[];

  constructor(
    found: Problem[],
    /** As much of the edition as could be read, for an editor to draw and count. It may not hold together. */
    readonly draft?: object,
  ) {
    const problems = found.slice(0, EDITION_LIMITS.problems);
    const rest = found.length > problems.length ? [`These are the first ${problems.length} problems.`] : [];
    super(["This edition cannot be played:", ...problems.map(describeProblem), ...rest].join("\n  "));
    this.problems = problems;
  }
}

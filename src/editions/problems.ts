import { Refusal } from "../engine/refusal.ts";

export interface Problem {
  file: string;
  /** The line of a YAML file, or the row of a sheet as a spreadsheet numbers it. */
  row?: number;
  column?: string;
  message: string;
}

export type Report = (problem: Problem) => void;

function describe({ file, row, column, message }: Problem): string {
  const place = [file];
  if (row !== undefined) place.push(`${file.endsWith(".csv") ? "row" : "line"} ${row}`);
  if (column !== undefined) place.push(column);
  return `${place.join(", ")}: ${message}`;
}

export class EditionRefusal extends Refusal {
  constructor(readonly problems: Problem[]) {
    super(["This edition cannot be played:", ...problems.map(describe)].join("\n  "));
  }
}

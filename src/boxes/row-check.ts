import { readDraft } from "../editions/check.ts";
import type { Problem } from "../editions/problems.ts";
import type { EditionFiles, Game } from "../engine/game.ts";
import type { Cells } from "../engine/sheet-forms.ts";
import { withRows } from "./box-files.ts";

export interface RowCheck {
  problems: Problem[];
  /** An edition in which the row is the last of its sheet, unless the row has a problem. */
  edition?: object;
}

/** The row goes last, so that a clash with another is reported at it. */
export function checkRow(
  game: Game,
  files: EditionFiles,
  file: string,
  others: Cells[],
  row: Cells,
): RowCheck {
  const { edition, problems } = readDraft(game, withRows(game.id, files, file, [...others, row]));
  const own = problems.filter((problem) => problem.file === file && problem.row === others.length + 2);
  return { problems: own, edition: own.length === 0 ? edition : undefined };
}

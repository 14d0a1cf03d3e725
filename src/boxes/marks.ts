// A cue sheet as marks on a video's timeline.
import { cellsOfCue, cueOfCells, type IsOrder } from "../editions/cue-sheet.ts";
import { readCaptions, writeCaptions } from "../editions/web-vtt.ts";
import type { Cells } from "../engine/sheet-forms.ts";

export interface Mark {
  /** In milliseconds from the start of the video. */
  at: number;
  /** The cue's, with its length as `seconds`. */
  cells: Cells;
  /** The line of the file that a problem gives, for a mark that has been written. */
  row?: number;
}

const USUAL_SECONDS = 4;

/** `null` if some of the file is no cue, and would be lost by writing the marks back. */
export function marksIn(cueSheet: string | undefined, isOrder: IsOrder): Mark[] | null {
  const { captions, problems } = readCaptions(cueSheet ?? "WEBVTT");
  if (problems.length > 0) return null;
  return captions.map(({ from, to, text, row }) => ({
    at: from,
    row,
    cells: { ...cellsOfCue(text, isOrder), seconds: String((to - from) / 1000) },
  }));
}

export function cueSheetOf(marks: Mark[]): string {
  return writeCaptions(
    marks.map(({ at, cells }) => {
      const from = Math.max(0, Math.round(at));
      return {
        from,
        to: from + Math.round((Number(cells.seconds) || USUAL_SECONDS) * 1000),
        text: cueOfCells(cells),
      };
    }),
  );
}

import type { z } from "zod";
import type { Cells } from "../engine/sheet-forms.ts";
import { EDITION_LIMITS } from "./limits.ts";
import { readCells, type Sheet } from "./sheet.ts";
import { readCaptions } from "./web-vtt.ts";

/** In milliseconds from the start of the video. */
export type Timed<Entry> = Entry & { from: number; to: number };

/** Whether what stands in a cue's brackets is meant for the game, and is not a sound such as "[Music]". */
export type IsOrder = (cells: Cells) => boolean;

/** "[kind detail: effect] text", of which any part may be left out. */
const CUE = /^\[ ?(?<kind>[^ :\]]*) ?(?<detail>[^:\]]*)(?::(?<effect>[^\]]*))?\](?<text>.*)$/;

function orderIn(text: string, isOrder: IsOrder): Cells | undefined {
  const parts = Object.entries<string | undefined>(CUE.exec(text)?.groups ?? {});
  const cells = Object.fromEntries(
    parts.flatMap(([key, cell]) => (cell?.trim() ? [[key, cell.trim()]] : [])),
  );
  return parts.length > 0 && isOrder(cells) ? cells : undefined;
}

/** A cue's text as the cells `kind`, `detail`, `effect` and `text`. Empty ones are left out. A sound may be named before the order. */
export function cellsOfCue(text: string, isOrder: IsOrder): Cells {
  const order = orderIn(text, isOrder);
  if (order) return order;
  const [, sound = "", rest = ""] = /^(\[[^\]]*\]) ?(.*)$/.exec(text) ?? [];
  const later = orderIn(rest, isOrder);
  return later ? { ...later, text: `${sound} ${later.text ?? ""}`.trim() } : { text };
}

export function cueOfCells({ kind = "", detail = "", effect = "", text = "" }: Cells): string {
  const order = `${kind} ${kind && detail}`.trim() + (effect && `: ${effect.replace(/[[\]]/g, "")}`);
  return `${order && `[${order}]`} ${text}`.trim();
}

export function readCueSheet<Row extends z.ZodObject>(
  file: string,
  text: string,
  schema: Row,
  isOrder: IsOrder,
): Sheet<Timed<z.output<Row>>> {
  const { captions, problems } = readCaptions(text);
  const rows: number[] = [];
  const sheet: Sheet<Timed<z.output<Row>>> = {
    entries: [],
    problems: problems.map((problem) => ({ file, ...problem })),
    placeOf: (index = -1, column) => ({ file, row: rows[index] ?? 1, column }),
  };
  for (const { row, from, to, text: written } of captions) {
    if (sheet.problems.length > EDITION_LIMITS.problems) break;
    const { entry, problems: ofCue } = readCells(schema, cellsOfCue(written, isOrder), file, row);
    sheet.problems.push(...ofCue);
    if (!entry) continue;
    sheet.entries.push({ ...entry, from, to });
    rows.push(row);
  }
  return sheet;
}

import type { EditionFiles } from "../engine/game.ts";
import { readOrReportDamage, type Row } from "../table/store.ts";
import { hashOf } from "../table/tokens.ts";
import { rowBody } from "./row-body.ts";

/** A row as every store keeps it. */
export interface RowText {
  seq: number;
  stamp: number;
  body: string;
}

export function rowText({ seq, stamp, ...body }: Row): RowText {
  return { seq, stamp, body: JSON.stringify(body) };
}

export function rowFrom({ seq, stamp, body }: RowText): Row {
  return { seq, stamp, ...readOrReportDamage(() => rowBody.parse(JSON.parse(body))) };
}

/** The same files give the same text and id, in whatever order they come. */
export function editionText(files: EditionFiles): { id: string; text: string } {
  const text = JSON.stringify(Object.fromEntries(Object.entries(files).sort()));
  return { id: hashOf(text).slice(0, 32), text };
}

// How the editor of boxes asks for the rows of a game's sheets.
import type { Named, Vocabulary } from "./vocabulary.ts";

/** One row: each cell's text by its heading, in lower case. An empty cell may be left out. */
export type Cells = Record<string, string>;

interface AnyField {
  heading: string;
  label: string;
  /** The field is there only while another holds one of these values. Otherwise its cell is emptied. */
  when?: { heading: string; values: string[] };
  /** What a new row starts with. */
  start?: string;
}

export interface EffectField extends AnyField {
  control: "effect";
  vocabulary: Vocabulary;
  /** The column for the card's own words. With `isPrinted` it always holds them, and otherwise only if the players carry it out. */
  words?: { heading: string; isPrinted: boolean };
  /** For a field that few rows need: the label of the button that brings it out. */
  offeredAs?: string;
}

interface ChoiceField extends AnyField {
  control: "choice";
  /** The choices, or the kind of name that they are. */
  choices: Named[] | string;
  /** The label of choosing nothing, if that is allowed. */
  none?: string;
}

export type Field =
  | EffectField
  | ChoiceField
  | (AnyField & { control: "text" })
  | (AnyField & { control: "number"; least: number });

export interface SheetForm {
  file: string;
  title: string;
  /** The label of the button that adds a row. */
  add: string;
  /** A box "with empty decks" starts without its rows. */
  isDeck: boolean;
  /** The column that says how many copies there are. */
  countHeading?: string;
  hasPictures?: boolean;
  fields: Field[];
  /** What goes without saying, for the cells that are left empty. */
  implied?(row: Cells): Cells;
}

/** Choices from their labels. */
export function choicesOf(labels: Record<string, string>): Named[] {
  return Object.entries(labels).map(([id, label]) => ({ id, label }));
}

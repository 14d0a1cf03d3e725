// A row while it is being entered, and the row that it stands for.
import { cellOf } from "../editions/phrase-matcher.ts";
import { inPlainWords, PhraseReader, type Reading } from "../editions/phrases.ts";
import type { Cells, EffectField, Field, SheetForm } from "../engine/sheet-forms.ts";
import { CARRIED_OUT, type Names } from "../engine/vocabulary.ts";

export interface RowDraft {
  cells: Cells;
  /** What is typed for each effect, by its heading. The cell holds the steps that were read from it, or chosen. */
  words: Cells;
}

const NAME = "name";
const LONGEST_MADE_NAME = 24;

export function readingOf({ vocabulary }: EffectField, names: Names, cell: string): Reading {
  return new PhraseReader(vocabulary, names).read(cell);
}

function plainWordsOf(field: EffectField, names: Names, cell: string): string {
  const { steps, doubts } = readingOf(field, names, cell);
  return doubts.length > 0 ? cell : inPlainWords(steps);
}

/** Words that are not understood go in the cell as they are, where the checks find them. */
function cellFor(field: EffectField, names: Names, words: string): string {
  const { steps, doubts } = readingOf(field, names, words);
  return doubts.length > 0 ? words : cellOf(steps);
}

function isCarriedOut(field: EffectField, names: Names, cell: string): boolean {
  return cellFor(field, names, cell) === CARRIED_OUT;
}

export function fieldsOf({ fields }: SheetForm, cells: Cells): Field[] {
  return fields.filter(({ when }) => !when || when.values.includes(cells[when.heading]?.toLowerCase() ?? ""));
}

function effectsOf(fields: Field[]): EffectField[] {
  return fields.filter((field) => field.control === "effect");
}

export function draftOf(form: SheetForm, names: Names, cells: Cells): RowDraft {
  const words = effectsOf(form.fields).map((field): [string, string] => {
    const cell = cells[field.heading] ?? "";
    const hasOwnWords = field.words && (field.words.isPrinted || isCarriedOut(field, names, cell));
    return [
      field.heading,
      hasOwnWords ? (cells[field.words?.heading ?? ""] ?? "") : plainWordsOf(field, names, cell),
    ];
  });
  return { cells, words: Object.fromEntries(words) };
}

/** A pile of cards is often sorted by kind, so a new row takes the kind of the row `before` it. */
export function newDraft({ fields }: SheetForm, before: Cells = {}): RowDraft {
  const started = fields.flatMap(({ heading, control, start }): [string, string][] =>
    start === undefined ? [] : [[heading, (control === "choice" && before[heading]) || start]],
  );
  return { cells: Object.fromEntries(started), words: {} };
}

/** A choice that depended on the cell's old value is made afresh. */
export function withCell({ fields }: SheetForm, draft: RowDraft, heading: string, value: string): RowDraft {
  const dependent = fields.filter(({ control, when }) => control === "choice" && when?.heading === heading);
  const emptied = Object.fromEntries(dependent.map((field) => [field.heading, ""]));
  return { ...draft, cells: { ...draft.cells, ...emptied, [heading]: value } };
}

/** Steps follow the words. Once they have been chosen by hand, only words that are wholly understood replace them. */
export function withWords(
  field: EffectField,
  names: Names,
  { cells, words }: RowDraft,
  typed: string,
): RowDraft {
  const { heading } = field;
  const [cell = "", before = ""] = [cells[heading], words[heading]];
  const follows = cell === "" || cellFor(field, names, cell) === cellFor(field, names, before);
  const isUnderstood =
    readingOf(field, names, typed).doubts.length === 0 && !isCarriedOut(field, names, cell);
  const next = follows || isUnderstood ? cellFor(field, names, typed) : cell;
  return { cells: { ...cells, [heading]: next }, words: { ...words, [heading]: typed } };
}

/** Words that only read the old steps back follow the new ones. */
export function withSteps(
  field: EffectField,
  names: Names,
  { cells, words }: RowDraft,
  cell: string,
): RowDraft {
  const { heading } = field;
  const typed = words[heading] ?? "";
  const follows =
    typed === "" ||
    (typed === plainWordsOf(field, names, cells[heading] ?? "") &&
      readingOf(field, names, typed).doubts.length === 0);
  const next = follows && cell !== CARRIED_OUT ? plainWordsOf(field, names, cell) : typed;
  return { cells: { ...cells, [heading]: cell }, words: { ...words, [heading]: next } };
}

/** What a row says, for a list. */
export function summaryOf(form: SheetForm, names: Names, cells: Cells): string {
  const { words } = draftOf(form, names, cells);
  const said = fieldsOf(form, cells).map((field) => {
    const cell = cells[field.heading] ?? "";
    if (field.control === "effect") return words[field.heading];
    if (field.control !== "choice") return field.control === "text" && field.heading !== NAME ? cell : "";
    const choices = typeof field.choices === "string" ? names[field.choices] : field.choices;
    return choices?.find(({ id }) => id === cell.toLowerCase())?.label ?? cell;
  });
  return said.filter(Boolean).join(" · ");
}

/** `name` with a number after it, if another row has it. */
export function freeName(name: string, others: Cells[]): string {
  const taken = others.map((row) => row[NAME]?.toLowerCase());
  const stem = name.replace(/ \d+$/, "");
  let free = name;
  for (let number = 2; taken.includes(free.toLowerCase()); number++) free = `${stem} ${number}`;
  return free;
}

/** The first words of a sentence, for a card that has no name printed on it. */
function openingOf(words: string): string {
  const [sentence = ""] = words.trim().split(/[.,:;!?](?:\s|$)/);
  return sentence.length <= LONGEST_MADE_NAME
    ? sentence
    : `${sentence.slice(0, LONGEST_MADE_NAME).replace(/\s+\S*$|.$/, "")}…`;
}

/** With what goes without saying filled in. A row that has no name of its own gets none here. */
function cellsOf(form: SheetForm, names: Names, { cells, words }: RowDraft): Cells {
  const shown = fieldsOf(form, cells);
  const headingsOf = (field: Field): string[] => [
    field.heading,
    ...(field.control === "effect" && field.words?.isPrinted ? [field.words.heading] : []),
  ];
  const hidden = form.fields
    .flatMap(headingsOf)
    .filter((heading) => !shown.flatMap(headingsOf).includes(heading));
  const row = Object.fromEntries(
    Object.entries(cells).map(([heading, cell]) => [heading, hidden.includes(heading) ? "" : cell.trim()]),
  );
  for (const field of effectsOf(shown)) {
    const keepsWords = field.words?.isPrinted || isCarriedOut(field, names, row[field.heading] ?? "");
    if (field.words && keepsWords) row[field.words.heading] = words[field.heading]?.trim() ?? "";
  }
  for (const [heading, cell] of Object.entries(form.implied?.(row) ?? {})) row[heading] ||= cell;
  return row;
}

/** The row as it would be saved. `twin` is where the `others` already have this very card, whose name it then takes. */
export function rowFor(
  form: SheetForm,
  names: Names,
  draft: RowDraft,
  others: Cells[],
): { row: Cells; twin: number } {
  const row = cellsOf(form, names, draft);
  const { countHeading, fields } = form;
  const isAlike = (other: Cells): boolean =>
    Object.keys({ ...row, ...other }).every(
      (heading) =>
        heading === countHeading ||
        ([NAME, "picture"].includes(heading) && !row[heading]) ||
        (row[heading] ?? "").toLowerCase() === (other[heading] ?? "").toLowerCase(),
    );
  const twin = countHeading === undefined ? -1 : others.findIndex(isAlike);
  if (row[NAME] || !fields.some(({ heading }) => heading === NAME)) return { row, twin };
  const opening = openingOf(Object.values(draft.words).find(Boolean) ?? "");
  return {
    row: {
      ...row,
      [NAME]: others[twin]?.[NAME] ?? freeName(opening || form.title.replace(/s$/, ""), others),
    },
    twin,
  };
}

/** The rows after one is saved at `index`, which is their number for a new one. A card that is there already is counted again. */
export function withRow(
  form: SheetForm,
  names: Names,
  rows: Cells[],
  index: number,
  draft: RowDraft,
): Cells[] {
  const others = rows.toSpliced(index, 1);
  const { row, twin } = rowFor(form, names, draft, others);
  const [same, count] = [others[twin], form.countHeading];
  if (!same || count === undefined) return rows.toSpliced(index, 1, row);
  return others.with(twin, { ...same, [count]: String(Number(same[count]) + Number(row[count])) });
}

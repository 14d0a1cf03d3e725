import { z } from "zod";
import type { Names, StepReader, Vocabulary } from "../engine/vocabulary.ts";
import { cellOf, PhraseMatcher, type Step } from "./phrase-matcher.ts";
import { customIssue, quoted, type Wording } from "./suggestions.ts";

/** Something in a cell that is not understood, or can be understood in several ways. */
export interface Doubt extends Wording {
  /** Each has the whole cell as it would then be. `words` is `null` for leaving the doubtful part out. */
  answers: { words: string | null; cell: string }[];
}

export interface Reading<Meaning = unknown> {
  steps: Step<Meaning>[];
  doubts: Doubt[];
}

interface Part {
  text: string;
  startsSentence: boolean;
}

interface ReadPart<Meaning = unknown> extends Part {
  steps: Step<Meaning>[];
  /** Its verb is about the subject of an earlier part. */
  keepsSubject: boolean;
}

export const LONGEST_CELL = 400;
/** A point or a comma between two digits belongs to their number, so the first group takes it. */
const BETWEEN_PHRASES = /(\d[,.](?=\d))|([.!])|[;,:]|(?:^|\s)(?:then|and)(?!\S)/g;

function partsOf(cell: string): Part[] {
  const marked = cell.replace(
    BETWEEN_PHRASES,
    (_, inNumber?: string, stop?: string) => inNumber ?? (stop ? "!" : ";"),
  );
  return marked.split("!").flatMap((sentence) =>
    sentence
      .split(";")
      .map((text) => text.trim().replace(/\s+/g, " "))
      .filter((text) => text !== "")
      .map((text, index) => ({ text, startsSentence: index === 0 })),
  );
}

function joined(parts: Part[]): string {
  const kept = parts.filter(({ text }) => text !== "");
  return kept
    .map(({ text, startsSentence }, index) => (index === 0 ? "" : startsSentence ? ". " : "; ") + text)
    .join("");
}

/** What follows an "if" or a "for" shares its sentence, since it depends on it. */
export function inPlainWords(steps: Step[]): string {
  const clauses = steps.map(({ words }, index) => {
    const before = steps.slice(0, index);
    if (!before.some(({ leads }) => leads)) return index === 0 ? words : `. ${words}`;
    const link = { subject: ": ", condition: ", ", none: ", then " }[before.at(-1)?.leads ?? "none"];
    return link + words.charAt(0).toLowerCase() + words.slice(1);
  });
  return steps.length === 0 ? "" : `${clauses.join("")}.`;
}

function askWhich(message: string, meanings: Step[][], cellWith: (steps: Step[]) => string): Doubt {
  return {
    message,
    suggestion: `Write ${meanings.map((steps) => `"${cellOf(steps)}"`).join(" or ")}.`,
    answers: meanings.map((steps) => ({ words: inPlainWords(steps), cell: cellWith(steps) })),
  };
}

/**
 * An "if" or a "for" bears on all that follows it. On a card it may bear on its own sentence alone, so a later
 * sentence is asked about. So is an order that follows a whole clause, as in "the leader loses a turn, then roll again".
 */
function doubtOfReach(parts: ReadPart[]): Doubt | undefined {
  const leadAt = parts.findIndex(({ steps }) => steps.some(({ leads }) => leads));
  const [subject, verb] = parts[leadAt]?.steps ?? [];
  const isWholeClause = subject?.leads !== undefined && verb !== undefined;
  const stepsIn = (from: number, to?: number): Step[] => parts.slice(from, to).flatMap(({ steps }) => steps);
  const laterAt = parts.findIndex(
    ({ startsSentence, keepsSubject }, index) =>
      leadAt >= 0 &&
      stepsIn(leadAt, index).some(({ leads }) => !leads) &&
      (startsSentence || (isWholeClause && !keepsSubject)),
  );
  if (!subject || laterAt < 0) return undefined;
  const later = stepsIn(laterAt);
  const apart = later.some(({ leads }) => leads)
    ? []
    : [[...stepsIn(0, leadAt), ...later, ...stepsIn(leadAt, laterAt)]];
  const message = `It is not clear whether ${quoted(subject.words)} also bears on ${quoted(parts[laterAt]?.text ?? "")}.`;
  return askWhich(message, [stepsIn(0), ...apart], cellOf);
}

/** Reads cells of phrases, written as their patterns are or as cards print them. */
export class PhraseReader<Meaning> {
  private readonly matcher: PhraseMatcher<Meaning>;
  /** Those that would be cut in two, such as "Command and Control". */
  private readonly splitLabels: [label: string, id: string][];

  constructor(vocabulary: Vocabulary<Meaning>, names: Names) {
    this.matcher = new PhraseMatcher(vocabulary, names);
    this.splitLabels = Object.values(names)
      .flatMap((all = []) => all.map(({ id, label }): [string, string] => [label.toLowerCase(), id]))
      .filter(([label]) => partsOf(label).length > 1);
  }

  read(cell: string): Reading<Meaning> {
    const parts = partsOf(
      this.splitLabels.reduce((text, [label, id]) => text.replaceAll(label, () => id), cell.toLowerCase()),
    );
    const exact = parts.map(({ text }) => this.matcher.exactly(text));
    if (exact.every((step) => step !== undefined)) return { steps: exact, doubts: [] };

    const doubts: Doubt[] = [];
    const read: ReadPart<Meaning>[] = [];
    for (const [index, part] of parts.entries()) {
      const [step, before] = [exact[index], read.at(-1)];
      const asOrder = step ? [[step]] : this.matcher.meanings(part.text);
      const followsSubject =
        !part.startsSentence && (before?.keepsSubject || before?.steps[0]?.leads === "subject");
      const keepsSubject = followsSubject && asOrder.length === 0;
      const meanings = keepsSubject ? this.matcher.meaningsAboutAnother(part.text) : asOrder;
      const [only, other] = meanings;
      read.push({ ...part, steps: only && !other ? only : [], keepsSubject });
      if (!only || other)
        doubts.push(
          this.doubtOf(part.text, meanings, (text) => joined(parts.with(index, { ...part, text }))),
        );
    }
    const reach = doubts.length === 0 ? doubtOfReach(read) : undefined;
    return { steps: read.flatMap(({ steps }) => steps), doubts: reach ? [reach] : doubts };
  }

  private doubtOf(text: string, meanings: Step[][], cellWith: (text: string) => string): Doubt {
    if (meanings.length > 0)
      return askWhich(`${quoted(text)} can mean several things.`, meanings, (steps) =>
        cellWith(cellOf(steps)),
      );
    const respelt = this.matcher.meanings(this.matcher.respelt(text) ?? "");
    const answers = respelt.map((steps) => ({ words: inPlainWords(steps), cell: cellWith(cellOf(steps)) }));
    return { ...this.matcher.whyUnknown(text), answers: [...answers, { words: null, cell: cellWith("") }] };
  }
}

/** A cell of phrases, such as "go anywhere then draw 1 card" or "Draw two cards." */
export function phrases<Meaning>(vocabulary: Vocabulary<Meaning>, names: Names): z.ZodType<Meaning[]> {
  const reader = new PhraseReader(vocabulary, names);
  return z
    .string("Write at least one phrase.")
    .max(LONGEST_CELL)
    .transform((cell, context) => {
      const { steps, doubts } = reader.read(cell);
      for (const doubt of doubts) context.addIssue(customIssue(doubt));
      return steps.map(({ meaning }) => meaning);
    });
}

/** Reads a step that a player chose from the menu: one phrase, which may say whom it applies to. */
export function stepReader<Meaning>(vocabulary: Vocabulary<Meaning>, names: Names): StepReader<Meaning> {
  const reader = new PhraseReader(vocabulary, names);
  return (phrase) => {
    const { steps, doubts } = reader.read(phrase);
    if (doubts[0]) return doubts[0].message;
    const [step, ...others] = steps[0]?.leads === "subject" ? steps.slice(1) : steps;
    if (!step || step.leads || others.length > 0) return "Choose one step at a time.";
    if (!step.isOnMenu) return "The number in that step is too high.";
    return { effects: steps.map(({ meaning }) => meaning), words: inPlainWords(steps) };
  };
}

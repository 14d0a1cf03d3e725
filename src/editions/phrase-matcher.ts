import { capitalised } from "../engine/words.ts";
import {
  CARRIED_OUT,
  filledIn,
  type Named,
  type Names,
  type Phrase,
  type Vocabulary,
} from "../engine/vocabulary.ts";
import { quoted, suggestOrList, type Wording } from "./suggestions.ts";
import { asOrders, expressionOf, inOneForm, isMisspelt, respellings, wordsIn } from "./wordings.ts";

/** One phrase, understood. */
export interface Step<Meaning = unknown> {
  /** As its pattern has it, which is how it is stored. */
  phrase: string;
  words: string;
  leads: Phrase["leads"];
  /** Whether its number is one that a menu offers. */
  isOnMenu: boolean;
  meaning: Meaning;
}

interface Entry<Meaning> extends Phrase<Meaning> {
  pattern: string;
  exact: RegExp;
  wordings: { expression: RegExp; needsRest: boolean }[];
}

type Groups = Partial<Record<"number" | "name" | "rest", string>>;

const NUMBER = "[1-9][0-9]?";
const MOST_WORDS_IN_A_NAME = 3;

function entryOf<Meaning>([pattern, phrase]: [string, Phrase<Meaning>]): Entry<Meaning> {
  const { says, also = [], leads } = phrase;
  const exact = pattern
    .replaceAll("(s)", "s?")
    .replace(/\bN\b/, `(?<number>${NUMBER})`)
    .replace(/\bNAME\b/, "(?<name>[\\p{L}\\p{N}-]+)");
  // "The Pupil" alone is no phrase: in "the Pupil and the leader lose a turn" it would be lost.
  const wordings = [pattern, says, ...also].map((wording) => ({
    expression: expressionOf(wording, leads !== undefined),
    needsRest: leads === "subject" && also.includes(wording),
  }));
  return { ...phrase, pattern, exact: new RegExp(`^${exact}$`, "u"), wordings };
}

const compiled = new WeakMap<Vocabulary, Entry<unknown>[]>();

function entriesOf<Meaning>(vocabulary: Vocabulary<Meaning>): Entry<Meaning>[];
function entriesOf(vocabulary: Vocabulary): Entry<unknown>[] {
  const entries = compiled.get(vocabulary) ?? Object.entries(vocabulary).map(entryOf);
  compiled.set(vocabulary, entries);
  return entries;
}

export function cellOf(steps: Step[]): string {
  return steps.map(({ phrase }) => phrase).join("; ");
}

function distinct<Meaning>(meanings: Step<Meaning>[][]): Step<Meaning>[][] {
  return [...new Map(meanings.map((steps) => [cellOf(steps), steps])).values()];
}

/** Finds what one phrase, in lower case, can mean. */
export class PhraseMatcher<Meaning> {
  private readonly entries: Entry<Meaning>[];

  constructor(
    vocabulary: Vocabulary<Meaning>,
    private readonly names: Names,
  ) {
    this.entries = entriesOf(vocabulary);
  }

  /** The step, if the phrase is written just as its pattern is. */
  exactly(phrase: string): Step<Meaning> | undefined {
    for (const entry of this.entries) {
      const match = entry.exact.exec(phrase);
      const step = match && this.stepOf(entry, match.groups ?? {}, ({ id }) => id === match.groups?.name);
      if (step) return step;
    }
    return undefined;
  }

  /** Each different thing that the words can mean. */
  meanings(phrase: string): Step<Meaning>[][] {
    // In "the Pupil unplugs your Droid", the Droid is not the subject's.
    const mayHaveSubject = !/\byour?\b(?! choice)/.test(phrase);
    const withConditionFirst = inOneForm(phrase).replace(/^(.+ )(if .+)$/, "$2$1");
    return distinct(this.meaningsOf(withConditionFirst, mayHaveSubject));
  }

  /** The same for words that go on about someone else, such as "discards a card". */
  meaningsAboutAnother(phrase: string): Step<Meaning>[][] {
    if (/\byour?\b/.test(phrase)) return [];
    return distinct(asOrders(inOneForm(phrase)).flatMap((order) => this.meaningsOf(order, false, false)));
  }

  /** The phrase with a slip of the finger mended, if only one mending makes sense. */
  respelt(phrase: string): string | undefined {
    const labels = Object.values(this.names).flatMap((all = []) =>
      all.map(({ id, label }) => `${id} ${label}`),
    );
    const wordings = this.entries.flatMap(({ pattern, says, also = [] }) => [pattern, says, ...also]);
    const known = new Set([...wordings, ...labels].flatMap(wordsIn));
    const mended = respellings(phrase, known).filter((each) => this.meanings(each).length === 1);
    const different = new Set(mended.flatMap((each) => this.meanings(each).map(cellOf)));
    return different.size === 1 ? mended[0] : undefined;
  }

  /** What is wrong with a phrase that has no meaning. It never offers one that means something else. */
  whyUnknown(phrase: string): Wording {
    const message = `${quoted(phrase)} is not a known phrase.`;
    for (const { entry, groups } of this.matches(inOneForm(phrase))) {
      const { number, name } = groups;
      if (number !== undefined && !isInRange(number))
        return { message, suggestion: `Write a whole number from 1 to 99 in place of ${number}.` };
      const known = this.names[entry.names ?? ""];
      if (!name || !known || groups.rest || !couldBeName(name)) continue;
      const choices = known.map(({ id, label }) => (name.includes(" ") ? label : id));
      return {
        message: `There is no ${entry.names} ${quoted(name)}.`,
        suggestion: suggestOrList(
          choices.find((choice) => isMisspelt(name, choice)),
          choices,
        ),
      };
    }
    const respelt = this.respelt(phrase);
    if (respelt !== undefined) return { message, suggestion: `Did you mean ${quoted(respelt)}?` };
    const list = this.listFor(phrase.split(" ")[0] ?? "");
    const mayBeCarriedOut = this.entries.some(({ pattern }) => pattern === CARRIED_OUT);
    return { message, suggestion: mayBeCarriedOut ? `${list} If none fits, write "${CARRIED_OUT}".` : list };
  }

  private listFor(firstWord: string): string {
    const patterns = this.entries.map(({ pattern }) => pattern);
    const alike = patterns.filter((pattern) => pattern.split(" ")[0] === firstWord);
    if (alike.length > 0) return `The phrases that start so are: ${alike.join(", ")}.`;
    return `A phrase starts with one of: ${[...new Set(patterns.map((each) => each.split(" ")[0]))].join(", ")}.`;
  }

  private *matches(text: string): Generator<{ entry: Entry<Meaning>; groups: Groups }> {
    for (const entry of this.entries) {
      for (const { expression, needsRest } of entry.wordings) {
        const match = expression.exec(text);
        if (match && (!needsRest || match.groups?.rest)) yield { entry, groups: match.groups ?? {} };
      }
    }
  }

  /** `mayLead` is false after a lead, since one phrase has at most one. */
  private meaningsOf(text: string, mayHaveSubject: boolean, mayLead = true): Step<Meaning>[][] {
    return [...this.matches(text)].flatMap(({ entry, groups }) => {
      const isNamed = ({ id, label }: Named): boolean =>
        [id, label].map(inOneForm).includes(`${groups.name} `);
      const step = this.stepOf(entry, groups, isNamed);
      if (!step || (entry.leads && !mayLead)) return [];
      if (!groups.rest) return [[step]];
      if (entry.leads === "subject" && !mayHaveSubject) return [];
      const orders = entry.leads === "subject" ? asOrders(groups.rest) : [groups.rest];
      return orders.flatMap((order) => this.meaningsOf(order, false, false)).map((rest) => [step, ...rest]);
    });
  }

  private stepOf(
    entry: Entry<Meaning>,
    groups: Groups,
    isNamed: (named: Named) => boolean,
  ): Step<Meaning> | null {
    const { number: digits = "1", name = "" } = groups;
    const known = this.names[entry.names ?? ""];
    const nameIndex = known?.findIndex(isNamed) ?? -1;
    if (!isInRange(digits) || (known && nameIndex < 0)) return null;
    const { id, label } = known?.[nameIndex] ?? { id: name, label: name };
    const number = Number(digits);
    return {
      phrase: filledIn(entry.pattern, number, id),
      words: capitalised(filledIn(entry.says, number, label)),
      leads: entry.leads,
      isOnMenu: number <= (entry.most ?? 1),
      meaning: entry.meaning({ number, name: id, nameIndex }),
    };
  }
}

function isInRange(digits: string): boolean {
  return new RegExp(`^${NUMBER}$`).test(digits);
}

/** "A territory" and "one battle" are no names. */
function couldBeName(words: string): boolean {
  return !/^\d+( |$)/.test(words) && words.split(" ").length <= MOST_WORDS_IN_A_NAME;
}

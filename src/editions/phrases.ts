import { z } from "zod";
import { customIssue, nearest, quoted } from "./suggestions.ts";

/** The words that stood in a pattern's blanks, in order. */
export interface Blanks {
  number(index: number): number;
  word(index: number): string;
}

/**
 * Each key is a pattern in which `N` stands for a number from 1 to 99, `NAME` for a name from the edition,
 * and `(s)` for an optional plural. Its value builds the meaning.
 */
export type Vocabulary<Meaning> = Record<string, (blanks: Blanks) => Meaning>;

const NUMBER = "[1-9][0-9]?";
const NUMBER_IN_WORDS = "a whole number from 1 to 99";

function expression(pattern: string): RegExp {
  const source = pattern
    .replaceAll("(s)", "s?")
    .replace(/\bN\b/g, `(${NUMBER})`)
    .replace(/\bNAME\b/g, "([\\p{L}\\p{N}-]+)");
  return new RegExp(`^${source}$`, "u");
}

const LONGEST_CELL = 400;
/** A point or a comma between two digits belongs to their number, so the group takes it first. */
const BETWEEN_PHRASES = /(\d[,.](?=\d))|[;,.]|(?:^|\s)(?:then|and)(?!\S)/g;
const WRITTEN_NUMBER = /(?:^|[^\p{L}\d-])([-+]?\d+(?:[.,]\d+)*)/gu;

/** With the phrase's own numbers in its blanks. A blank that they do not fill stays `N`. */
function filledIn(pattern: string, numbers: string[]): string {
  const left = [...numbers];
  return pattern
    .replace(/\bN\b/g, () => left.shift() ?? "N")
    .replaceAll("(s)", numbers[0] === "1" ? "" : "s");
}

/** What to write in place of a phrase that fits no pattern. It never changes, drops or makes up a number. */
function suggestionFor(phrase: string, patterns: string[]): string {
  const words = phrase.split(" ");
  const numbers = [...phrase.matchAll(WRITTEN_NUMBER)].map(([, number = ""]) => number);
  const filled = patterns.map((pattern) => filledIn(pattern, numbers));
  const likely = nearest(phrase, filled) ?? filled.find((pattern) => pattern.startsWith(`${words[0]} `));
  if (likely === undefined) {
    const verbs = new Set(patterns.map((pattern) => pattern.split(" ")[0]));
    return `A phrase starts with one of: ${[...verbs].join(", ")}.`;
  }
  const likelyWords = likely.split(" ");
  const dropped = numbers.find((number) => !likelyWords.includes(number));
  if (dropped !== undefined)
    return `The nearest phrase is ${quoted(likely)}, which has no place for ${dropped}.`;
  const outOfRange = numbers.find((number) => !new RegExp(`^${NUMBER}$`).test(number));
  if (outOfRange !== undefined) return `Write ${NUMBER_IN_WORDS} in place of ${outOfRange}.`;
  return likelyWords.includes("N")
    ? `Write ${quoted(likely)}, with ${NUMBER_IN_WORDS} for N.`
    : `Did you mean ${quoted(likely)}?`;
}

/** A cell of phrases joined by "then", "and" or semicolons, such as "go anywhere then draw 1 card". */
export function phrases<Meaning>(vocabulary: Vocabulary<Meaning>): z.ZodType<Meaning[]> {
  const entries = Object.entries(vocabulary).map(([pattern, build]) => ({
    test: expression(pattern),
    build,
  }));

  function meaningOf(phrase: string): Meaning | undefined {
    for (const { test, build } of entries) {
      const words = test.exec(phrase)?.slice(1);
      if (words)
        return build({ number: (index) => Number(words[index]), word: (index) => words[index] ?? "" });
    }
    return undefined;
  }

  return z
    .string("Write at least one phrase.")
    .max(LONGEST_CELL)
    .transform((cell, context) =>
      cell
        .toLowerCase()
        .replace(BETWEEN_PHRASES, (_, inNumber?: string) => inNumber ?? ";")
        .split(";")
        .map((phrase) => phrase.trim().replace(/\s+/g, " "))
        .filter((phrase) => phrase !== "")
        .flatMap((phrase) => {
          const meaning = meaningOf(phrase);
          if (meaning !== undefined) return [meaning];
          const suggestion = suggestionFor(phrase, Object.keys(vocabulary));
          context.addIssue(customIssue({ message: `${quoted(phrase)} is not a known phrase.`, suggestion }));
          return [];
        }),
    );
}

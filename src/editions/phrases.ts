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

function expression(pattern: string): RegExp {
  const source = pattern
    .replaceAll("(s)", "s?")
    .replace(/\bNAME\b/g, "([\\p{L}\\p{N}-]+)")
    .replace(/(?<!\{)\bN\b/g, "([1-9][0-9]?)");
  return new RegExp(`^${source}$`, "u");
}

const LONGEST_CELL = 400;

/** The pattern that a phrase is likely a typo for, with the phrase's own numbers put in. */
function suggestionFor(phrase: string, patterns: string[]): string {
  const numbers = phrase.match(/\b[1-9][0-9]?\b/g) ?? [];
  const filled = patterns.map((pattern) => {
    const left = [...numbers];
    return pattern
      .replace(/\bN\b/g, () => left.shift() ?? "1")
      .replaceAll("(s)", numbers[0] === "1" ? "" : "s");
  });
  const [verb] = phrase.split(" ");
  const likely = nearest(phrase, filled) ?? filled.find((pattern) => pattern.startsWith(`${verb} `));
  if (likely !== undefined) return `Did you mean ${quoted(likely)}?`;
  const verbs = new Set(patterns.map((pattern) => pattern.split(" ")[0]));
  return `A phrase starts with one of: ${[...verbs].join(", ")}.`;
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
        .split(/[;,.]|(?<!\S)(?:then|and)(?!\S)/)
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

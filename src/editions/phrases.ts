import { z } from "zod";
import { oneOf } from "../engine/refusal.ts";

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

/** A cell of phrases joined by "then", "and" or semicolons, such as "go anywhere then draw 1 card". */
export function phrases<Meaning>(vocabulary: Vocabulary<Meaning>): z.ZodType<Meaning[]> {
  const entries = Object.entries(vocabulary).map(([pattern, build]) => ({
    test: expression(pattern),
    build,
  }));
  const known = oneOf(Object.keys(vocabulary).map((pattern) => `"${pattern}"`));

  function meaningOf(phrase: string): Meaning | undefined {
    for (const { test, build } of entries) {
      const words = test.exec(phrase)?.slice(1);
      if (words)
        return build({ number: (index) => Number(words[index]), word: (index) => words[index] ?? "" });
    }
    return undefined;
  }

  return z.string().transform((cell, context) =>
    cell
      .toLowerCase()
      .split(/[;,]|(?<!\S)(?:then|and)(?!\S)/)
      .map((phrase) => phrase.trim().replace(/\s+/g, " "))
      .filter((phrase) => phrase !== "")
      .flatMap((phrase) => {
        const meaning = meaningOf(phrase);
        if (meaning !== undefined) return [meaning];
        context.addIssue({ code: "custom", message: `"${phrase}" is not a known phrase. Use ${known}.` });
        return [];
      }),
  );
}

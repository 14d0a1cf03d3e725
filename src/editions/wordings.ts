// Brings what a card prints, and the tables of wordings, to one form in which they can be compared.
import { distance } from "fastest-levenshtein";

const NUMBER_WORDS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split(
    " ",
  );

/** Words that never change what a card does, and others that are only another way to write a word. */
const SAME_AS = new Map([
  ...["the", "you", "your", "must", "now", "immediately"].map((word) => [word, ""] as const),
  ...NUMBER_WORDS.map((word, number) => [word, String(number)] as const),
  ["a", "1"],
  ["an", "1"],
  ["youre", "are"],
]);

/** Each word is followed by one space, so that any word can be left out of a wording. */
export function inOneForm(text: string): string {
  const words = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/['’"“”‘()]/g, "")
    .split(/\s+/);
  return words
    .map((word) => SAME_AS.get(word) ?? word)
    .map((word) => word && `${word} `)
    .join("");
}

const SYNTAX: Record<string, string> = {
  "(": "(?:",
  ")": ")",
  "[": "(?:",
  "]": ")?",
  "|": "|",
  N: String.raw`(?<number>[-+]?\d+(?:[.,]\d+)*) `,
  NAME: "(?<name>.+?) ",
};

/** Matches text that is `inOneForm`. A wording that `leads` may be followed by more, as the group `rest`. */
export function expressionOf(wording: string, leads: boolean): RegExp {
  const tokens = wording.replaceAll("(s)", "s?").match(/[()[\]|]|[^\s()[\]|]+/g) ?? [];
  const source = tokens.map((token) => SYNTAX[token] ?? inOneForm(token)).join("");
  // Where a name comes last, nothing tells its end from the start of more.
  const mayGoOn = leads && !wording.endsWith("NAME");
  return new RegExp(`^${source}${mayGoOn ? "(?<rest>.*)" : ""}$`);
}

export function wordsIn(wording: string): string[] {
  const both = `${wording.replaceAll("(s)", "s")} ${wording.replaceAll("(s)", "")}`;
  return (
    both
      .replace(/\b(N|NAME)\b/g, "")
      .toLowerCase()
      .match(/[a-z]+/g) ?? []
  );
}

/** "misses their turn" as it would be said to that player: "miss turn". */
export function asOrders(aboutSomeone: string): string[] {
  const text = aboutSomeone.replace(/\b(their|his or her) /g, "");
  const verbs = [/^(\w+)s /, /^(\w+)es /].map((ending) => text.replace(ending, "$1 "));
  return [...new Set([text, ...verbs, text.replace(/^(is|are) /, "be ")])];
}

const SHORTEST_TYPO = 3;
const LONG_WORD = 8;
const sorted = (word: string): string => [...word].sort().join("");

/** One letter is wrong, or two are swapped. A long word may have two wrong. */
export function isTypoOf(typed: string, word: string): boolean {
  const edits = distance(typed, word);
  return edits === 1 || (edits === 2 && (word.length >= LONG_WORD || sorted(typed) === sorted(word)));
}

/** "Undetained" and "rolls" are near to words that they do not mean. */
function isOtherForm(typed: string, word: string): boolean {
  return typed === `un${word}` || word === `un${typed}` || typed === `${word}s`;
}

/** Each way to respell the one word of the text that is not `known`. Numbers stay as they are. */
export function respellings(text: string, known: Set<string>): string[] {
  const words = text.replace(/(\d)([a-z])/g, "$1 $2").split(" ");
  const [unknown, another] = words.filter(
    (word) => /^[a-z]+$/.test(word) && !known.has(word) && !SAME_AS.has(word),
  );
  if (unknown === undefined) return [words.join(" ")];
  if (another !== undefined || unknown.length < SHORTEST_TYPO) return [];
  return [...known]
    .filter((word) => !SAME_AS.has(word) && isTypoOf(unknown, word) && !isOtherForm(unknown, word))
    .map((word) => words.map((each) => (each === unknown ? word : each)).join(" "));
}

/** Whether one word of a name has a slip in it. "Block D" is another name than "Block A". */
export function isMisspelt(typed: string, name: string): boolean {
  const [given = [], words = []] = [typed, name].map((text) => text.toLowerCase().split(/[ -]/));
  const differing = given.flatMap((word, index) =>
    word === words[index] ? [] : [[word, words[index] ?? ""]],
  );
  const [[slip = "", word = ""] = []] = differing;
  const isOneWord = given.length === words.length && differing.length === 1;
  return isOneWord && slip.length >= SHORTEST_TYPO && isTypoOf(slip, word);
}

// What a game's cards can say. The checker, the editor's menus and the manual all go by one such table.

/** Something in an edition that a phrase can name, such as a room. */
export interface Named {
  id: string;
  label: string;
}

/** By their kind, such as "room". A kind is missing while `edition.yaml` cannot be read. */
export type Names = Partial<Record<string, Named[]>>;

/** What stood in a pattern's blanks. `nameIndex` is the name's place among those of its kind. */
interface Blanks {
  number: number;
  name: string;
  nameIndex: number;
}

export interface Phrase<Meaning = unknown> {
  /** In plain words, with the pattern's blanks. It can be typed too. */
  says: string;
  /**
   * How printed cards word it: `(a|b)` is either, and `[a]` may be left out. A wording without the pattern's `N` means
   * 1. One that is listed under several patterns is ambiguous, and is asked about.
   */
  also?: string[];
  /** The kind of name that `NAME` stands for. */
  names?: string;
  /** The highest `N` that a menu offers. */
  most?: number;
  /** It bears on all the phrases after it, by saying whom they apply to or when. */
  leads?: "subject" | "condition";
  meaning: (blanks: Blanks) => Meaning;
}

/** Each key is a pattern, in which `N` is a number, `NAME` a name from the edition, and `(s)` a plural. */
export type Vocabulary<Meaning = unknown> = Record<string, Phrase<Meaning>>;

/** The whole effect of a card that the vocabulary cannot say. */
export const CARRIED_OUT = "players carry it out";

export function carriedOut<Meaning>(meaning: Meaning): Vocabulary<Meaning> {
  return { [CARRIED_OUT]: { says: "The players carry it out", meaning: () => meaning } };
}

/** One step that a player chose for such a card, or why it is none. */
export type StepReader<Meaning> = (phrase: string) => { effects: Meaning[]; words: string } | string;

/** A pattern, or its plain words, with the blanks filled. */
export function filledIn(text: string, number: number | string, name: string): string {
  const plural = text.replaceAll("(s)", number === 1 ? "" : "s");
  return plural.replace(/\b(N|NAME)\b/g, (blank) => (blank === "N" ? String(number) : name));
}

/** In characters. A shorter sentence is joined to the next, and a longer one is cut between words. */
const SHORTEST = 12;
const LONGEST = 120;

const UP_TO_SENTENCE_END = `.{${SHORTEST},${LONGEST}}?[.!?:;](?= )`;
const UP_TO_WORD_END = `.{1,${LONGEST}}(?= |$)`;
const PART_OF_WORD = `.{${LONGEST}}`;
const PHRASE = new RegExp([UP_TO_SENTENCE_END, UP_TO_WORD_END, PART_OF_WORD].join("|"), "gu");

/** A line in the parts that are made one at a time, so that the first can be heard while the rest are made. */
export function phrasesOf(line: string): string[] {
  const phrases = line.replace(/\s+/g, " ").trim().match(PHRASE) ?? [];
  return phrases.map((phrase) => phrase.trim());
}

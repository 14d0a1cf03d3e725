// What format 2 adds to a card: a picture, and an effect that the players carry out.
import { CARRIED_OUT } from "../engine/vocabulary.ts";
import { LATEST_FORMAT, MANIFEST } from "./manifest.ts";
import type { ProblemPlace } from "./name-checks.ts";
import type { FoundProblem } from "./problems.ts";

const LONGEST_TEXT = 200;

/** In format 1, a column named "picture" holds someone's notes. */
export function pictureOf(format: number, cell: string | undefined): { picture?: string } {
  return format < LATEST_FORMAT || cell === undefined
    ? {}
    : { picture: cell.replace(/^.*[\\/]/, "").toLowerCase() };
}

export function* carriedOutProblems(
  steps: { type: string; text?: string }[],
  format: number,
  spot: ProblemPlace,
): Generator<FoundProblem> {
  const text = steps.find(({ type }) => type === "manual")?.text;
  if (text === undefined) return;
  if (steps.length > 1)
    yield {
      ...spot,
      message: `"${CARRIED_OUT}" stands for the whole card.`,
      suggestion: "Take the other phrases out.",
    };
  if (text === "" || text.length > LONGEST_TEXT) {
    const suggestion = `Give the card's text, in at most ${LONGEST_TEXT} characters.`;
    yield { ...spot, message: "The players need to read what they carry out.", suggestion };
  }
  if (format < LATEST_FORMAT) {
    const suggestion = `Write "format: ${LATEST_FORMAT}" in ${MANIFEST}.`;
    yield {
      ...spot,
      message: `A card that the players carry out needs format ${LATEST_FORMAT}.`,
      suggestion,
    };
  }
}

import type { Size } from "../../../../widgets/layout/Measured.tsx";

// Lengths are in rem.
export const CARD_GAP = 0.25;
const SMALLEST_BRIEF_CARD = { width: 3.5, height: 3.6 };
const SMALLEST_FULL_CARD = { width: 7.6, height: 9 };
/** No less than the mean width of a letter of a card's name, at the smallest size of text. */
const LETTER = 0.4;

/** The width at which brief cards show each word of these names whole. */
export function leastCardWidth(names: string[]): number {
  const letters = Math.max(0, ...names.flatMap((name) => name.split(" ").map((word) => word.length)));
  return Math.max(SMALLEST_BRIEF_CARD.width, letters * LETTER + CARD_GAP);
}

/** How cards with these names lie side by side in a box, or null if they cannot be read that way. */
export function fitCards(names: string[], box: Size): { width: number; isBrief: boolean } | null {
  const widest = Math.max(box.height * 0.9, 6);
  const width = Math.min((box.width + CARD_GAP) / names.length - CARD_GAP, widest);
  if (width < leastCardWidth(names) || box.height < SMALLEST_BRIEF_CARD.height) return null;
  return { width, isBrief: width < SMALLEST_FULL_CARD.width || box.height < SMALLEST_FULL_CARD.height };
}

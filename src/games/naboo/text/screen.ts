import { at } from "../../../engine/lists.ts";
import { capitalised } from "../../../engine/words.ts";
import { figureOn } from "../rules/armies.ts";
import { placeName, zoneAt } from "../rules/board.ts";
import { type Pieces, SIDE_NAMES, type SlotAction, type Square } from "../rules/pieces.ts";
import type { Placement } from "../rules/state.ts";

export const SLOT_MEANINGS: Record<SlotAction, string> = {
  move: "Roll, and move one figure up to that far. Land beside an enemy and you may attack.",
  launch: "Take one shot at the figures. Any that fall or end up on a line are captured, yours too.",
  escape: "Roll, and bring back up to that many of your captured figures.",
};

/** "c4, Queen (Naboo)". */
export function squareLabel(pieces: Pieces, squares: Placement, square: Square): string {
  const figure = figureOn(squares, square);
  const place = placeName(pieces, square);
  if (figure === null) return place;
  const { name, side } = at(pieces.figures, figure);
  return `${place}, ${name} (${SIDE_NAMES[side]})`;
}

function groundMeaning(pieces: Pieces, square: Square): string {
  if (zoneAt(pieces, square)) return "A Battle Zone: the sphere cannot capture a figure in it.";
  const entered = pieces.zones.find(({ doors }) => doors.includes(square));
  if (entered) return `A door: either side enters or attacks the ${entered.name} from here.`;
  if (pieces.blocked.includes(square)) return "Nobody can stand here.";
  const starter = pieces.figures.find(({ start }) => start === square);
  return starter ? `A starting spot of ${SIDE_NAMES[starter.side]}.` : "Open ground.";
}

export function explainSquare(pieces: Pieces, squares: Placement, square: Square): string {
  return `${capitalised(squareLabel(pieces, squares, square))}. ${groundMeaning(pieces, square)}`;
}

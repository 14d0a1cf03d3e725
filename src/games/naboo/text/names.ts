import { squareName, zoneAt } from "../rules/board.ts";
import type { Face, Pieces, SlotAction, Square } from "../rules/pieces.ts";

export const SIDE_NAMES = ["Naboo", "Trade Federation"] as const;

export const SLOT_NAMES: Record<SlotAction, string> = { move: "MOVE", launch: "LAUNCH", escape: "ESCAPE" };

export function faceName(face: Face): string {
  return face === "force" ? "the Force" : String(face);
}

/** "c4", or "the Palace Throne". */
export function placeName(pieces: Pieces, square: Square): string {
  const zone = zoneAt(pieces, square);
  return zone ? `the ${zone.name}` : squareName(pieces, square);
}

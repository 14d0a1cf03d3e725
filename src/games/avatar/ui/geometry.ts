import { at } from "../../../engine/lists.ts";
import { HOMETREE, type Pieces, type Place } from "../rules/pieces.ts";

/** In percent of the board. */
export interface Point {
  x: number;
  y: number;
}

/** The middles of a top-left territory's spaces, by how many it has. The others mirror it. */
// prettier-ignore
const ARRANGEMENTS: [number, number][][] = [
  [[21, 23]],
  [[14, 35], [34, 15]],
  [[13, 37.5], [15, 16.5], [37.5, 13]],
  [[9, 40], [10, 19], [25, 27], [39, 12]],
  [[9, 41], [9, 17], [25, 12], [25, 33], [41, 12]],
  [[9, 42], [9, 27], [9, 12], [25, 12], [25, 32], [41, 12]],
];

/** A point of the top-left territory, carried over to any of the four, which run clockwise. */
export function mirrored({ x, y }: Point, territory: number): Point {
  return { x: territory === 0 || territory === 3 ? x : 100 - x, y: territory < 2 ? y : 100 - y };
}

function neighbours(pieces: Pieces, territory: number): number[] {
  return pieces.spaces.flatMap((space, index) => (space.territory === territory ? [index] : []));
}

/** The most of the board's width and height that one space may take, in percent. */
export function spaceRoom(pieces: Pieces): Point {
  const roomy = pieces.territories.every((_, territory) => neighbours(pieces, territory).length <= 3);
  return roomy ? { x: 25, y: 22 } : { x: 16, y: 15 };
}

export function middleOf(pieces: Pieces, place: Place): Point {
  if (place === HOMETREE) return { x: 50, y: 50 };
  const { territory } = at(pieces.spaces, place);
  const spaces = neighbours(pieces, territory);
  const [x, y] = at(at(ARRANGEMENTS, spaces.length - 1), spaces.indexOf(place));
  return mirrored({ x, y }, territory);
}

import { at, range } from "../../../../engine/lists.ts";
import type { Size } from "../../../../widgets/layout/Measured.tsx";
import { HOMETREE, type Pieces, type Place } from "../../rules/pieces.ts";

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
  [[13, 37.5], [13.5, 16], [37.5, 14]],
  [[9, 40], [10, 19], [25, 27], [39, 12]],
  [[9, 41], [9, 17], [25, 12], [25, 33], [41, 12]],
  [[9, 42], [9, 27], [9, 12], [25, 12], [25, 32], [41, 12]],
];

/** A point of the top-left territory, carried over to any of the four, which run clockwise. */
export function mirrored({ x, y }: Point, territory: number): Point {
  return { x: territory === 0 || territory === 3 ? x : 100 - x, y: territory < 2 ? y : 100 - y };
}

export function spacesIn(pieces: Pieces, territory: number): number[] {
  return pieces.spaces.flatMap((space, index) => (space.territory === territory ? [index] : []));
}

/** The width of one space on a board of this size, in pixels. */
export function spaceWidth(pieces: Pieces, { width, height }: Size): number {
  const roomy = pieces.territories.every((_, territory) => spacesIn(pieces, territory).length <= 3);
  return roomy ? Math.min(width * 0.25, height * 0.312) : Math.min(width * 0.16, height * 0.213);
}

/** In pixels: the least room in which a space can be touched and its name read whole. */
const LEGIBLE_CELL: Size = { width: 80, height: 48 };

/** The legible grid, if any is, in which this many spaces come out largest. `unit` is the width of one. */
export function gridOf(spaces: number, box: Size): { columns: number; unit: number } {
  const grids = range(spaces).map((index) => {
    const columns = index + 1;
    const width = box.width / columns;
    const height = box.height / Math.ceil(spaces / columns);
    const isLegible = width >= LEGIBLE_CELL.width && height >= LEGIBLE_CELL.height;
    return { columns, unit: Math.min(width, height * 1.18), isLegible };
  });
  grids.sort((a, b) => Number(b.isLegible) - Number(a.isLegible) || b.unit - a.unit);
  return at(grids, 0);
}

export function middleOf(pieces: Pieces, place: Place): Point {
  if (place === HOMETREE) return { x: 50, y: 50 };
  const { territory } = at(pieces.spaces, place);
  const spaces = spacesIn(pieces, territory);
  const [x, y] = at(at(ARRANGEMENTS, spaces.length - 1), spaces.indexOf(place));
  return mirrored({ x, y }, territory);
}

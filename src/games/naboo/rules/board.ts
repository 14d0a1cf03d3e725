import { at, range } from "../../../engine/lists.ts";
import type { Grid, Pieces, Square, Zone } from "./pieces.ts";

/** The pieces, with the steps that the board allows worked out. */
export interface Board extends Pieces {
  neighbours: Square[][];
}

const LETTER_A = "a".charCodeAt(0);

export function columnOf(grid: Grid, square: Square): number {
  return square % grid.columns;
}

export function rowOf(grid: Grid, square: Square): number {
  return Math.floor(square / grid.columns);
}

export function squareName(grid: Grid, square: Square): string {
  return `${String.fromCharCode(LETTER_A + columnOf(grid, square))}${rowOf(grid, square) + 1}`;
}

export function allSquares(grid: Grid): Square[] {
  return range(grid.columns * grid.rows);
}

export function squareNamed(grid: Grid, name: string): Square | undefined {
  return allSquares(grid).find((square) => squareName(grid, square) === name);
}

export function zoneAt(pieces: Pieces, square: Square | null): Zone | undefined {
  return pieces.zones.find((zone) => zone.square === square);
}

/** Straight steps come first, so that paths do not zigzag. */
const STEPS = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;

function squaresAround(grid: Grid, square: Square): Square[] {
  return STEPS.flatMap(([right, up]) => {
    const column = columnOf(grid, square) + right;
    const row = rowOf(grid, square) + up;
    const isOnBoard = column >= 0 && column < grid.columns && row >= 0 && row < grid.rows;
    return isOnBoard ? [row * grid.columns + column] : [];
  });
}

export function boardOf(pieces: Pieces): Board {
  const opensOnto = (from: Square, to: Square): boolean =>
    !pieces.blocked.includes(from) && (zoneAt(pieces, from)?.doors.includes(to) ?? true);
  const neighbours = allSquares(pieces).map((square) =>
    squaresAround(pieces, square).filter((other) => opensOnto(square, other) && opensOnto(other, square)),
  );
  return { ...pieces, neighbours };
}

/** The shortest path to each square within reach. Every path begins with `from`. */
export function pathsFrom(
  board: Board,
  from: Square,
  steps: number,
  occupied: readonly (Square | null)[],
): Map<Square, Square[]> {
  const taken = new Set(occupied);
  const paths = new Map([[from, [from]]]);
  for (const [square, path] of paths) {
    const isDeadEnd = square !== from && zoneAt(board, square) !== undefined;
    if (path.length > steps || isDeadEnd) continue;
    for (const next of at(board.neighbours, square)) {
      if (!paths.has(next) && !taken.has(next)) paths.set(next, [...path, next]);
    }
  }
  return paths;
}

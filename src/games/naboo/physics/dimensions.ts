import { columnOf, rowOf } from "../rules/board.ts";
import type { Grid, Pieces, Side, Square } from "../rules/pieces.ts";

// The measurements of the board, the wall and the figures, in centimetres.
// The simulation and the screen both build from these.
// The board's middle is the origin; x runs right, y up, and z from the wall towards the pads.

export interface Point {
  x: number;
  y: number;
  z: number;
}

/** A box, by its middle and its whole size. */
export interface Block {
  centre: Point;
  size: Point;
}

export const GRAVITY = 981;
export const CELL = 4;
export const SPHERE_RADIUS = 1;
export const BASE = { radius: 1.1, height: 0.3 };
export const BODY: Point = { x: 1.8, y: 4.2, z: 1.1 };
export const LAUNCH_HEIGHT = 4;
export const WALL = { height: 22, thickness: 2, slotWidth: 6, depth: 8, rim: 3, divider: 0.3 };
export const PAD_DEPTH = 10;
/** How far the ground reaches beyond the board, the pads and the wall. */
const MARGIN = 3;
const COURTYARD = 5;
const TERRACE_HEIGHT = 1;

export interface Dimensions {
  width: number;
  depth: number;
  /** The z of the wall's front, and of the front of the catch. */
  wallZ: number;
  lipZ: number;
  wallWidth: number;
  padZ: number;
  /** How far the catapult slides each way from the middle of its pad. */
  padReach: number;
  ground: Block;
}

function block(x: number, z: number, width: number, height: number, depth: number): Block {
  return { centre: { x, y: height / 2, z }, size: { x: width, y: height, z: depth } };
}

export function dimensionsOf({ columns, rows, wall }: Pieces): Dimensions {
  const width = columns * CELL;
  const depth = rows * CELL;
  const lipZ = -depth / 2 - COURTYARD;
  const wallZ = lipZ - WALL.depth;
  const wallWidth = wall.length * WALL.slotWidth;
  const back = wallZ - WALL.thickness - MARGIN;
  const front = depth / 2 + PAD_DEPTH + MARGIN;
  const ground = {
    centre: { x: 0, y: -2, z: (back + front) / 2 },
    size: { x: Math.max(width, wallWidth) + 2 * MARGIN, y: 4, z: front - back },
  };
  return { width, depth, wallZ, lipZ, wallWidth, padZ: (depth + PAD_DEPTH) / 2, padReach: width / 8, ground };
}

export function squareCentre(grid: Grid, square: Square): Point {
  const x = (columnOf(grid, square) - (grid.columns - 1) / 2) * CELL;
  return { x, y: 0, z: ((grid.rows - 1) / 2 - rowOf(grid, square)) * CELL };
}

/** Where the sphere leaves the catapult. `offset` runs from -1 to 1 along the pad. */
export function launchPoint(dimensions: Dimensions, side: Side, offset: number): Point {
  const middle = (side === 0 ? -dimensions.width : dimensions.width) / 4;
  return { x: middle + offset * dimensions.padReach, y: LAUNCH_HEIGHT, z: dimensions.padZ };
}

export function slotX(dimensions: Dimensions, slot: number): number {
  return (slot + 0.5) * WALL.slotWidth - dimensions.wallWidth / 2;
}

/** The slot that a sphere with this middle lies in. One perched on a divider or the lip is in none. */
export function slotAt(dimensions: Dimensions, { x, y, z }: Point): number | null {
  const isInCatch = Math.abs(x) < dimensions.wallWidth / 2 && z > dimensions.wallZ && z < dimensions.lipZ;
  return isInCatch && y > 0 && y < WALL.rim
    ? Math.floor((x + dimensions.wallWidth / 2) / WALL.slotWidth)
    : null;
}

export function wallBlock(dimensions: Dimensions): Block {
  return block(
    0,
    dimensions.wallZ - WALL.thickness / 2,
    dimensions.wallWidth + WALL.divider,
    WALL.height,
    WALL.thickness,
  );
}

export function lipBlock(dimensions: Dimensions): Block {
  return block(0, dimensions.lipZ, dimensions.wallWidth + WALL.divider, WALL.rim, WALL.divider);
}

/** The lip, the dividers and the two sides. */
export function catchBlocks(dimensions: Dimensions): Block[] {
  const blocks = [lipBlock(dimensions)];
  for (let x = -dimensions.wallWidth / 2; x <= dimensions.wallWidth / 2; x += WALL.slotWidth) {
    blocks.push(block(x, dimensions.wallZ + WALL.depth / 2, WALL.divider, WALL.rim, WALL.depth));
  }
  return blocks;
}

/** A round tower under a dome of the same radius. */
export interface Tower {
  x: number;
  z: number;
  radius: number;
  height: number;
}

export function palaceTowers({ wallZ, wallWidth }: Dimensions): Tower[] {
  const flanks = [-1, 1].flatMap((way) => [
    { x: way * (wallWidth / 2 + 2.3), z: wallZ - 2.6, radius: 2.5, height: WALL.height - 2 },
    { x: way * (wallWidth / 2 + 10.5), z: wallZ - 3, radius: 2.8, height: 12 },
    { x: way * (wallWidth / 2 + 6.5), z: wallZ - 7, radius: 2, height: 16 },
  ]);
  return [{ x: 0, z: wallZ - 8, radius: 5.5, height: WALL.height - 0.5 }, ...flanks];
}

export function palaceWings({ wallZ, wallWidth }: Dimensions): Block[] {
  return [-1, 1].map((way) => block(way * (wallWidth / 2 + 6), wallZ - 3.5, 8, 11, 3));
}

/** The squares that nobody stands on are raised. */
export function terraceBlocks(pieces: Pieces): Block[] {
  return pieces.blocked
    .map((square) => squareCentre(pieces, square))
    .map(({ x, z }) => block(x, z, CELL, TERRACE_HEIGHT, CELL));
}

import { CELL, dimensionsOf, type Point, slotX, squareCentre, WALL } from "../../physics/dimensions.ts";
import { allSquares } from "../../rules/board.ts";
import type { Pieces, Square } from "../../rules/pieces.ts";
import type { Placement } from "../../rules/state.ts";
import { type Box, boxAround, type Camera, contains, isFlat, type Pixel, project } from "./camera.ts";
import type { Mark } from "./picture.ts";

/** A square of the board, or a slot of the wall. */
export type Place = { square: Square } | { slot: number };

/** A place that is marked, or that makes a move when it is touched. */
export type MarkedPlace = Place & {
  mark: Mark | null;
  /** The move that a touch makes. One that can be changed afterwards may be made while the place is small. */
  move?: { label: string; isFinal: boolean; make: () => void };
  /** Whether the camera should keep it in view, at a size for a finger. */
  isWanted: boolean;
};

/** In centimetres: a little more than the tallest and the widest model. */
const FIGURE = { height: 5.1, halfWidth: 1.4 };

export function keyOf(place: Place): string {
  return "slot" in place ? `slot ${place.slot}` : `square ${place.square}`;
}

/** Where a place is on the screen. No two places' boxes overlap. */
export function boxOf(pieces: Pieces, camera: Camera, place: Place): Box {
  if ("slot" in place) {
    const dimensions = dimensionsOf(pieces);
    const x = slotX(dimensions, place.slot);
    const corners = [
      { x: x - WALL.slotWidth / 2, y: WALL.height - 4, z: dimensions.wallZ },
      { x: x + WALL.slotWidth / 2, y: WALL.height - 4, z: dimensions.wallZ },
    ];
    const front = boxAround(corners.map((corner) => project(camera, corner)));
    return { ...front, height: project(camera, { x, y: 0, z: dimensions.lipZ }).top - front.top };
  }
  const { x, z } = squareCentre(pieces, place.square);
  const edges = [-CELL / 2, CELL / 2].flatMap((half) => [
    { x: x + half, y: 0, z },
    { x, y: 0, z: z + half },
  ]);
  return boxAround(edges.map((edge) => project(camera, edge)));
}

/**
 * Where the flat board draws a figure's foot, and at how many pixels a centimetre. Seen from straight above, a
 * figure lies within its own square, as in a chess diagram.
 */
export function flatStance(camera: Camera, foot: Point): Pixel & { scale: number } {
  const overhead = Math.max(0, (camera.pitch - 1) / (Math.PI / 2 - 1));
  const { left, top } = project(camera, foot);
  return { left, top: top + 1.45 * overhead * camera.scale, scale: (0.85 - 0.17 * overhead) * camera.scale };
}

/** Where the figure on a square is on the screen, from its head to its base. */
export function figureBox(pieces: Pieces, camera: Camera, square: Square): Box {
  const { x, z } = squareCentre(pieces, square);
  if (isFlat(camera)) {
    const { left, top, scale } = flatStance(camera, { x, y: 0, z });
    const [half, height] = [FIGURE.halfWidth * scale, FIGURE.height * scale];
    return { left: left - half, top: top - height, width: 2 * half, height: height + scale / 2 };
  }
  const corners = [-FIGURE.halfWidth, FIGURE.halfWidth].flatMap((half) => [
    { x: x + half, y: 0, z: z + 1 },
    { x: x + half, y: FIGURE.height, z },
  ]);
  return boxAround(corners.map((corner) => project(camera, corner)));
}

/** What is seen at a pixel. A figure hides what is behind it, and so stands for its own square. */
export function placeAt(pieces: Pieces, squares: Placement, camera: Camera, pixel: Pixel): Place | undefined {
  const nearestFirst = allSquares(pieces);
  const occupied = nearestFirst.find(
    (square) => squares.includes(square) && contains(figureBox(pieces, camera, square), pixel),
  );
  if (occupied !== undefined) return { square: occupied };
  const places = [...nearestFirst.map((square) => ({ square })), ...pieces.wall.map((_, slot) => ({ slot }))];
  return places.find((place) => contains(boxOf(pieces, camera, place), pixel));
}

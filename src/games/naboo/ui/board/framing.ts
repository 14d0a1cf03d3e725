import { CELL, launchPoint, PAD_DEPTH, type Point, squareCentre, toyOf, WALL } from "../../physics/dimensions.ts";
import type { Pieces, Side, Square } from "../../rules/pieces.ts";
import type { Moment } from "./poses.ts";
import { type Box, FLAT_DISTANCE, type Lens, lensFitting } from "./camera.ts";

/**
 * What must be in the picture. With `behind`, the camera crouches behind that side's catapult. A `choice` is the
 * board from so high up that no figure hides the square behind it, and `slots` is the wall alone.
 */
export type Framing =
  | { on: "board" | "choice" | "slots" }
  | { on: "wall" | "field"; behind: Side | null }
  | { on: "squares"; squares: Square[] };

const PITCHES = {
  wall: { wide: 33, tall: 50 },
  field: { wide: 42, tall: 56 },
  board: { wide: 50, tall: 60 },
  choice: { wide: 63, tall: 63 },
  slots: { wide: 20, tall: 20 },
};
const FLAT_PITCHES = { wall: 38, field: 55, squares: 55, board: 90, choice: 90, slots: 20 };

/** The replay of a big hit, and the verdict on any capture, are seen from near by. */
export function closeUp({ squares, event, shot }: Moment): Framing | null {
  const isVerdict = event?.type === "big-hit" || event?.type === "shot-judged";
  if (!isVerdict || shot?.type !== "launch-shot" || shot.captured.length === 0) return null;
  return { on: "squares", squares: shot.captured.map(({ figure }) => squares[figure] ?? 0) };
}

function across(x: number, half: number, y: number, z: number): Point[] {
  return [-half, half].map((offset) => ({ x: x + offset, y, z }));
}

function around({ x, z }: Point): Point[] {
  return [...across(x, 2 * CELL, 6, z - 1.5 * CELL), ...across(x, 2 * CELL, 0, z + 1.5 * CELL)];
}

function subject(pieces: Pieces, framing: Framing): Point[] {
  if (framing.on === "squares")
    return framing.squares.flatMap((square) => around(squareCentre(pieces, square)));
  const toy = toyOf(pieces);
  const wall = across(0, toy.wallWidth / 2 + 1, WALL.height + 1, toy.wallZ);
  if (framing.on === "slots") return [...wall, ...across(0, toy.wallWidth / 2 + 1, 0, toy.lipZ + 1)];
  const half = toy.table.size.x / 2;
  const board = [
    ...across(0, half, 5, -toy.depth / 2),
    ...across(0, half, 0, -toy.depth / 2 - 0.5),
    ...across(0, half, 0, toy.depth / 2 + 3),
  ];
  if (!("behind" in framing)) return board;
  const padEnd = toy.depth / 2 + PAD_DEPTH + 1;
  if (framing.behind === null)
    return [...board, ...across(0, half - 4, 0, padEnd), ...(framing.on === "wall" ? wall : [])];
  const pad = across(launchPoint(toy, framing.behind, 0).x, toy.padReach + 3.5, 0, padEnd);
  return [...pad, ...(framing.on === "wall" ? wall : board)];
}

export function lensFor(pieces: Pieces, framing: Framing, frame: Box): Lens {
  const points = subject(pieces, framing);
  const { width, depth } = toyOf(pieces);
  const span = Math.max(width, depth);
  if (framing.on === "squares") return lensFitting(points, 34, span * 1.2, frame);
  if (framing.on === "wall" && framing.behind !== null)
    return lensFitting(points, 28, span * 0.6 + 34, frame);
  const isTall = frame.height > frame.width;
  const distance = framing.on === "choice" ? 6 : isTall ? 4 : 2.6;
  return lensFitting(points, PITCHES[framing.on][isTall ? "tall" : "wide"], span * distance, frame);
}

/** The flat board has no perspective and no close-ups. */
export function flatLensFor(pieces: Pieces, framing: Framing, frame: Box): Lens {
  const on = framing.on === "squares" ? "field" : framing.on;
  const whole: Framing = on === "wall" || on === "field" ? { on, behind: null } : { on };
  return lensFitting(subject(pieces, whole), FLAT_PITCHES[on], FLAT_DISTANCE, frame);
}

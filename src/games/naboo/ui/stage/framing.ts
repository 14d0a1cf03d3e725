import { CELL, launchPoint, PAD_DEPTH, type Point, squareCentre, toyOf, WALL } from "../../physics/toy.ts";
import type { Pieces, Side, Square } from "../../rules/pieces.ts";
import type { Moment } from "./action.ts";
import { type Box, type Lens, lensFitting } from "./lens.ts";

/** What must be in the picture. With `behind`, the camera crouches behind that side's catapult. */
export type Framing =
  { on: "board" } | { on: "wall" | "field"; behind: Side | null } | { on: "squares"; squares: Square[] };

const PITCHES = {
  wall: { wide: 33, tall: 50 },
  field: { wide: 42, tall: 56 },
  board: { wide: 50, tall: 60 },
};
const FLAT = { pitch: 58, distance: 100_000 };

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
  const half = toy.width / 2 + 0.4;
  const board = [...across(0, half, 5, -toy.depth / 2), ...across(0, half, 0, toy.depth / 2 + 2)];
  if (framing.on === "board") return board;
  const wall = across(0, toy.wallWidth / 2 + 1, WALL.height + 1, toy.wallZ);
  const padEnd = toy.depth / 2 + PAD_DEPTH + 1;
  if (framing.behind === null)
    return [...board, ...across(0, half - 2, 0, padEnd), ...(framing.on === "wall" ? wall : [])];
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
  const pitch = PITCHES[framing.on][frame.height > frame.width ? "tall" : "wide"];
  return lensFitting(points, pitch, span * (frame.height > frame.width ? 4 : 2.6), frame);
}

/** The flat board has no perspective and no close-ups. */
export function flatLensFor(pieces: Pieces, framing: Framing, frame: Box): Lens {
  const whole: Framing =
    framing.on === "board" ? framing : { on: framing.on === "wall" ? "wall" : "field", behind: null };
  return lensFitting(subject(pieces, whole), FLAT.pitch, FLAT.distance, frame);
}

import {
  CELL,
  dimensionsOf,
  launchPoint,
  PAD_DEPTH,
  type Point,
  squareCentre,
  WALL,
} from "../../physics/dimensions.ts";
import type { Pieces, Side, Square } from "../../rules/pieces.ts";
import { type Box, type Camera, cameraFitting, FLAT_DISTANCE } from "./camera.ts";
import type { Moment } from "./poses.ts";

/**
 * What must be in the picture. With `behind`, the camera is low down behind that side's catapult. A `choice` is the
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
/** Any wider and the squares would look like planks. */
const MOST_STRETCH = { wall: 1.7, field: 1.5 };
/** In pixels. The flat board is stretched only as far as it takes to be this wide, which is a phone's need. */
const WIDE_ENOUGH = 400;
/** The share of a large frame's shorter side that is left clear around the flat board. */
const FLAT_MARGIN = 0.025;

/** The verdict on a capture is seen from near by. */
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
  const dimensions = dimensionsOf(pieces);
  const wall = across(0, dimensions.wallWidth / 2 + 1, WALL.height + 1, dimensions.wallZ);
  if (framing.on === "slots")
    return [...wall, ...across(0, dimensions.wallWidth / 2 + 1, 0, dimensions.lipZ + 1)];
  const half = dimensions.ground.size.x / 2;
  const board = [
    ...across(0, half, 5, -dimensions.depth / 2),
    ...across(0, half, 0, -dimensions.depth / 2 - 0.5),
    ...across(0, half, 0, dimensions.depth / 2 + 3),
  ];
  if (!("behind" in framing)) return board;
  const padEnd = dimensions.depth / 2 + PAD_DEPTH + 1;
  if (framing.behind === null)
    return [...board, ...across(0, half - 4, 0, padEnd), ...(framing.on === "wall" ? wall : [])];
  const pad = across(launchPoint(dimensions, framing.behind, 0).x, dimensions.padReach + 3.5, 0, padEnd);
  return [...pad, ...(framing.on === "wall" ? wall : board)];
}

export function cameraFor(pieces: Pieces, framing: Framing, frame: Box): Camera {
  const points = subject(pieces, framing);
  const { width, depth } = dimensionsOf(pieces);
  const span = Math.max(width, depth);
  if (framing.on === "squares") return cameraFitting(points, 34, span * 1.2, frame);
  if (framing.on === "wall" && framing.behind !== null)
    return cameraFitting(points, 28, span * 0.6 + 34, frame);
  const isTall = frame.height > frame.width;
  const distance = framing.on === "choice" ? 6 : isTall ? 4 : 2.6;
  return cameraFitting(points, PITCHES[framing.on][isTall ? "tall" : "wide"], span * distance, frame);
}

/** The flat board has no perspective. For a shot, it is stretched if it would otherwise be too narrow to aim on. */
export function flatCameraFor(pieces: Pieces, framing: Framing, frame: Box): Camera {
  const on = framing.on === "squares" ? "field" : framing.on;
  const whole: Framing = on === "wall" || on === "field" ? { on, behind: null } : { on };
  const shorter = Math.min(frame.width, frame.height);
  const margin = shorter > WIDE_ENOUGH && on !== "choice" ? shorter * FLAT_MARGIN : 0;
  const inner = {
    left: frame.left + margin,
    top: frame.top + margin,
    width: frame.width - 2 * margin,
    height: frame.height - 2 * margin,
  };
  const camera = cameraFitting(subject(pieces, whole), FLAT_PITCHES[on], FLAT_DISTANCE, inner);
  if (on !== "wall" && on !== "field") return camera;
  const toFill = Math.min(inner.width, WIDE_ENOUGH) / (dimensionsOf(pieces).ground.size.x * camera.scale);
  return { ...camera, stretch: Math.max(1, Math.min(toFill, MOST_STRETCH[on])) };
}

import { type Point, SIZE } from "./geometry.ts";

/** The square of the drawing that is on show: its middle, and how many units it is across. */
export interface Viewport extends Point {
  across: number;
}

export const WHOLE_BOARD: Viewport = { x: 0, y: 0, across: SIZE };

/** About how far apart neighbouring spaces are, in units of the drawing. */
const SPACING = 50;
const WIDEST_ZOOM = 400;

/** Close enough for neighbouring spaces to be a target apart, on a board of `side` pixels. */
export function zoomedTo({ x, y }: Point, side: number, target: number): Viewport {
  const across = Math.min(WIDEST_ZOOM, (side * SPACING) / target);
  const inside = (value: number): number =>
    Math.max((across - SIZE) / 2, Math.min((SIZE - across) / 2, value));
  return { x: inside(x), y: inside(y), across };
}

/** Where a point of the drawing is, in pixels from the top left corner of the board. */
export function toPixels(point: Point, { x, y, across }: Viewport, side: number): Point {
  return { x: ((point.x - x) / across + 0.5) * side, y: ((point.y - y) / across + 0.5) * side };
}

export function isOnShow(point: Point, { x, y, across }: Viewport): boolean {
  return Math.max(Math.abs(point.x - x), Math.abs(point.y - y)) < (across - SPACING) / 2;
}

import { at } from "../../../engine/lists.ts";
import type { Figure } from "../rules/pieces.ts";
import type { Point } from "./dimensions.ts";

export const FRAMES_A_SECOND = 40;
const UNITS_A_CENTIMETRE = 20;
const UNITS_A_TURN = 200;

export interface Rotation extends Point {
  w: number;
}

/** One body's keyframes, from frame `from` until it last moved. */
export interface Track {
  from: number;
  /** Whole numbers: x, y, z for the sphere; for a figure, those of its foot and then a quaternion. */
  keys: number[][];
}

/** What a shot looked like. Screens play it back and never simulate. */
export interface Film {
  sphere: Track;
  figures: (Track & { figure: Figure })[];
}

function whole(values: number[], units: number): number[] {
  return values.map((value) => Math.round(value * units) + 0);
}

export function keyframe({ x, y, z }: Point, turn?: Rotation): number[] {
  const place = whole([x, y, z], UNITS_A_CENTIMETRE);
  return turn ? [...place, ...whole([turn.x, turn.y, turn.z, turn.w], UNITS_A_TURN)] : place;
}

function isSame(one: number[], other: number[]): boolean {
  return one.every((value, index) => Math.abs(value - at(other, index)) <= 1);
}

/** Cuts the stillness from both ends, or gives `null` if the body never moved. */
export function trimmed({ from, keys }: Track): Track | null {
  const first = keys.findIndex((key) => !isSame(key, at(keys, 0)));
  if (first < 0) return null;
  const last = keys.findLastIndex((key) => !isSame(key, at(keys, keys.length - 1)));
  return { from: from + first - 1, keys: keys.slice(first - 1, Math.max(first, last + 1) + 1) };
}

export function lastFrame({ sphere, figures }: Film): number {
  return Math.max(...[sphere, ...figures].map(({ from, keys }) => from + keys.length - 1));
}

/** Between keyframes the rotation is a plain blend, which a caller must normalise. */
export function poseAt({ from, keys }: Track, frame: number): { place: Point; turn: Rotation } {
  const position = Math.min(Math.max(frame - from, 0), keys.length - 1);
  const before = at(keys, Math.floor(position));
  const after = at(keys, Math.ceil(position));
  const blend = before.map((value, index) => value + (at(after, index) - value) * (position % 1));
  const [x = 0, y = 0, z = 0] = blend.slice(0, 3).map((value) => value / UNITS_A_CENTIMETRE);
  const [i = 0, j = 0, k = 0, w = 1] = blend.slice(3).map((value) => value / UNITS_A_TURN);
  return { place: { x, y, z }, turn: { x: i, y: j, z: k, w } };
}

/** A figure that a shot left lying down, or standing on or past a line of its square. */
export interface Fall {
  figure: Figure;
  how: "toppled" | "off-square";
}

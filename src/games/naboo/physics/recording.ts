import { at } from "../../../engine/lists.ts";
import type { Figure } from "../rules/pieces.ts";
import type { Point } from "./dimensions.ts";

export const FRAMES_A_SECOND = 40;
const UNITS_A_CENTIMETRE = 20;
const UNITS_A_QUATERNION = 200;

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
export interface Recording {
  sphere: Track;
  figures: (Track & { figure: Figure })[];
}

function whole(values: number[], units: number): number[] {
  return values.map((value) => Math.round(value * units) + 0);
}

export function keyframe({ x, y, z }: Point, rotation?: Rotation): number[] {
  const position = whole([x, y, z], UNITS_A_CENTIMETRE);
  return rotation
    ? [...position, ...whole([rotation.x, rotation.y, rotation.z, rotation.w], UNITS_A_QUATERNION)]
    : position;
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

export function lastFrame({ sphere, figures }: Recording): number {
  return Math.max(...[sphere, ...figures].map(({ from, keys }) => from + keys.length - 1));
}

/** Between keyframes the rotation is a plain blend, which a caller must normalise. */
export function poseAt({ from, keys }: Track, frame: number): { position: Point; rotation: Rotation } {
  const offset = Math.min(Math.max(frame - from, 0), keys.length - 1);
  const before = at(keys, Math.floor(offset));
  const after = at(keys, Math.ceil(offset));
  const blend = before.map((value, index) => value + (at(after, index) - value) * (offset % 1));
  const [x = 0, y = 0, z = 0] = blend.slice(0, 3).map((value) => value / UNITS_A_CENTIMETRE);
  const [i = 0, j = 0, k = 0, w = 1] = blend.slice(3).map((value) => value / UNITS_A_QUATERNION);
  return { position: { x, y, z }, rotation: { x: i, y: j, z: k, w } };
}

/** A figure that a shot left lying down, or standing on or past a line of its square. */
export interface Fall {
  figure: Figure;
  how: "toppled" | "off-square";
}

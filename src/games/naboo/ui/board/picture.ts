import { range } from "../../../../engine/lists.ts";
import { type Aim, flightPoint, flightTime } from "../../physics/aim.ts";
import { dimensionsOf, type Point, SPHERE_RADIUS } from "../../physics/dimensions.ts";
import { clearsLip } from "../../physics/miss.ts";
import type { Pieces, Side, Square } from "../../rules/pieces.ts";
import type { AimHelp } from "../../rules/state.ts";
import { INK } from "../art/palette.ts";
import type { Camera } from "./camera.ts";
import type { MovingParts } from "./poses.ts";

export const MARKS = ["reach", "strike", "choice", "chosen", "target", "judged"] as const;
export type Mark = (typeof MARKS)[number];

export interface MarkLook {
  colour: string;
  sides: number;
  inner: number;
  outer: number;
  angle: number;
}

/** Each mark is a ring with its own number of sides, so that colour is not the only sign. Radii are in cm. */
export const MARK_LOOKS: Record<Mark, MarkLook> = {
  reach: { colour: "#e6ffff", sides: 24, inner: 0, outer: 0.85, angle: 0 },
  strike: { colour: "#ff9a2e", sides: 4, inner: 0.8, outer: 1.8, angle: 0 },
  choice: { colour: "#e6ffff", sides: 24, inner: 1.45, outer: 1.8, angle: 0 },
  chosen: { colour: "#7fe9ff", sides: 4, inner: 0, outer: 2.75, angle: Math.PI / 4 },
  target: { colour: "#ff9a2e", sides: 4, inner: 2.05, outer: 2.8, angle: Math.PI / 4 },
  judged: { colour: "#ffffff", sides: 4, inner: 2.7, outer: 2.95, angle: Math.PI / 4 },
};

/** In centimetres. Every mark has a dark edge this wide, so that it stands out on pale ground too. */
const MARK_EDGE = 0.25;

/** The ring that lies under a mark and shows as its edge. */
export function edgeOf(mark: Mark): MarkLook {
  const { inner, outer, ...shape } = MARK_LOOKS[mark];
  return { ...shape, colour: INK, inner: Math.max(0, inner - MARK_EDGE), outer: outer + MARK_EDGE };
}

export interface Catapult {
  side: Side;
  aim: Aim;
  /** Degrees above level. */
  arm: number;
}

/** All that the 3-D scene or the flat board draws, at one instant. */
export interface Picture extends MovingParts {
  pieces: Pieces;
  camera: Camera;
  catapult: Catapult;
  arc: Point[];
  /** Dots on the floor, under the line of fire. */
  guide: Point[];
  marks: { square: Square; mark: Mark }[];
  shields: { square: Square; side: Side; flaring: boolean }[];
  litSlot: number | null;
}

export const ARC_DOTS = 26;
const ARC_SHARES: Record<AimHelp, number> = { none: 0, short: 0.6, full: 1, steady: 1 };

/**
 * The sphere's path if the catapult had no scatter, as far as the seat's aim help shows it. It ends at the wall, or
 * in front of the catch if it is too low to get in.
 */
export function arcOf(pieces: Pieces, side: Side, aim: Aim, help: AimHelp): Point[] {
  const dimensions = dimensionsOf(pieces);
  const endZ = clearsLip(dimensions, side, aim) ? dimensions.wallZ : dimensions.lipZ + SPHERE_RADIUS;
  return range(Math.round(ARC_DOTS * ARC_SHARES[help]))
    .map((dot) => flightPoint(dimensions, side, aim, (flightTime(dimensions, aim) * (dot + 1)) / ARC_DOTS))
    .filter(({ z }) => z > endZ);
}

/** With a short arc it runs on across the board, and so shows the direction but not the range. */
export function guideOf(pieces: Pieces, side: Side, aim: Aim, help: AimHelp): Point[] {
  const dimensions = dimensionsOf(pieces);
  const line =
    help === "short" ? arcOf(pieces, side, { ...aim, power: 1 }, "full") : arcOf(pieces, side, aim, help);
  return line
    .filter(({ x }) => Math.abs(x) < dimensions.ground.size.x / 2)
    .map((dot) => ({ ...dot, y: 0.08 }));
}

const ARM = { rest: 30, drawn: -8, release: 45, stop: 80 };

export function drawnArm(power: number): number {
  return ARM.rest + (ARM.drawn - ARM.rest) * power;
}

/** `swing` is 1 as the sphere leaves. The arm then hits its stop and settles. */
export function swingingArm(power: number, swing: number): number {
  if (swing < 1) return drawnArm(power) + (ARM.release - drawnArm(power)) * swing ** 2;
  return ARM.rest + (ARM.stop - ARM.rest) * Math.exp((1 - swing) / 3) * Math.abs(Math.cos(swing - 1.5));
}

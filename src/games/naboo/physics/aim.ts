import type { Chance } from "../../../engine/chance.ts";
import type { Side } from "../rules/pieces.ts";
import { arcTangent, cosine, sine } from "./angles.ts";
import { type Dimensions, GRAVITY, LAUNCH_HEIGHT, launchPoint, type Point, slotX } from "./dimensions.ts";

export interface Aim {
  /** Where the catapult stands on its pad, from -1 (left) to 1 (right). */
  offset: number;
  /** Degrees to the right of straight at the wall. */
  yaw: number;
  /** From 0 to 1. */
  power: number;
}

export const MOST_YAW = 85;

/** Standard deviations: of the yaw in degrees, and of the speed as a share of itself. */
export interface Scatter {
  yaw: number;
  speed: number;
}

export const CATAPULT_SCATTER: Scatter = { yaw: 1.75, speed: 0.035 };
export const ASSISTED_SCATTER: Scatter = { yaw: 3.5, speed: 0.07 };

/** The arm throws at 45 degrees. Speeds here are the level part of the throw, which equals the upward part. */
const LEAST_SPEED = 45;
const SLOT_MARK_HEIGHT = 4;
const FIGURE_MARK_HEIGHT = 3.6;

function speedToReach(distance: number, height: number): number {
  return Math.sqrt((GRAVITY * distance * distance) / (2 * Math.max(1, distance + LAUNCH_HEIGHT - height)));
}

/** Full power strikes high on the far end of the wall, whatever the size of the board. */
function speedRange(dimensions: Dimensions): number {
  const across = dimensions.width / 4 + dimensions.wallWidth / 2;
  const along = dimensions.padZ - dimensions.wallZ;
  return speedToReach(Math.sqrt(across * across + along * along), 18) - LEAST_SPEED;
}

function speedOf(dimensions: Dimensions, power: number): number {
  return LEAST_SPEED + power * speedRange(dimensions);
}

export function launchVelocity(dimensions: Dimensions, { yaw, power }: Aim): Point {
  const speed = speedOf(dimensions, power);
  return { x: speed * sine(yaw), y: speed, z: -speed * cosine(yaw) };
}

/** Where the sphere is after `time` seconds, if it has hit nothing. */
export function flightPoint(dimensions: Dimensions, side: Side, aim: Aim, time: number): Point {
  const from = launchPoint(dimensions, side, aim.offset);
  const { x, y, z } = launchVelocity(dimensions, aim);
  return { x: from.x + x * time, y: from.y + (y - (GRAVITY * time) / 2) * time, z: from.z + z * time };
}

/** Seconds until the sphere comes down to the board. */
export function flightTime(dimensions: Dimensions, { power }: Aim): number {
  const speed = speedOf(dimensions, power);
  return (speed + Math.sqrt(speed * speed + 2 * GRAVITY * LAUNCH_HEIGHT)) / GRAVITY;
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** Adding 0 turns -0, which JSON cannot hold, into 0. */
function rounded(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}

export function withinLimits({ offset, yaw, power }: Aim): Aim {
  return {
    offset: rounded(clamp(offset, -1, 1)),
    yaw: rounded(clamp(yaw, -MOST_YAW, MOST_YAW)),
    power: rounded(clamp(power, 0, 1)),
  };
}

/** The aim that passes through a point, from as square on as the pad allows. */
function aimAt(dimensions: Dimensions, side: Side, mark: Point): Aim {
  const offset = clamp((mark.x - launchPoint(dimensions, side, 0).x) / dimensions.padReach, -1, 1);
  const across = mark.x - launchPoint(dimensions, side, offset).x;
  const along = dimensions.padZ - mark.z;
  const speed = speedToReach(Math.sqrt(across * across + along * along), mark.y);
  return withinLimits({
    offset,
    yaw: arcTangent(across / along),
    power: (speed - LEAST_SPEED) / speedRange(dimensions),
  });
}

export function aimAtSlot(dimensions: Dimensions, side: Side, slot: number): Aim {
  // The sphere keeps drifting sideways as it drops, so the mark is a little behind the front of the wall.
  return aimAt(dimensions, side, {
    x: slotX(dimensions, slot),
    y: SLOT_MARK_HEIGHT,
    z: dimensions.wallZ - 3,
  });
}

export function aimAtFigure(dimensions: Dimensions, side: Side, foot: Point): Aim {
  return aimAt(dimensions, side, { ...foot, y: FIGURE_MARK_HEIGHT });
}

/** Close to a standard normal draw, and never beyond 3.5. */
function normalDraw(chance: Chance): number {
  return (chance.fraction() + chance.fraction() + chance.fraction() + chance.fraction() - 2) * Math.sqrt(3);
}

/** The result may lie a little beyond the limits of an aim. */
export function scattered(dimensions: Dimensions, aim: Aim, scatter: Scatter, chance: Chance): Aim {
  const yaw = aim.yaw + normalDraw(chance) * scatter.yaw;
  const extraSpeed = speedOf(dimensions, aim.power) * normalDraw(chance) * scatter.speed;
  return {
    offset: rounded(aim.offset),
    yaw: rounded(yaw),
    power: rounded(aim.power + extraSpeed / speedRange(dimensions)),
  };
}

/** Where an aim goes with exactly this error. */
export function strayed(dimensions: Dimensions, { offset, yaw, power }: Aim, error: Scatter): Aim {
  const extraSpeed = speedOf(dimensions, power) * error.speed;
  return { offset, yaw: yaw + error.yaw, power: power + extraSpeed / speedRange(dimensions) };
}

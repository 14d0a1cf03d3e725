import type { Chance } from "../../../engine/chance.ts";
import type { Side } from "../rules/pieces.ts";
import { arcTangent, cosine, sine } from "./angles.ts";
import { GRAVITY, LAUNCH_HEIGHT, launchPoint, type Point, slotX, type Toy } from "./dimensions.ts";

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
function speedRange(toy: Toy): number {
  const across = toy.width / 4 + toy.wallWidth / 2;
  const along = toy.padZ - toy.wallZ;
  return speedToReach(Math.sqrt(across * across + along * along), 18) - LEAST_SPEED;
}

function speedOf(toy: Toy, power: number): number {
  return LEAST_SPEED + power * speedRange(toy);
}

export function launchVelocity(toy: Toy, { yaw, power }: Aim): Point {
  const speed = speedOf(toy, power);
  return { x: speed * sine(yaw), y: speed, z: -speed * cosine(yaw) };
}

/** Where the sphere is after `time` seconds, if it has hit nothing. */
export function flightPoint(toy: Toy, side: Side, aim: Aim, time: number): Point {
  const from = launchPoint(toy, side, aim.offset);
  const { x, y, z } = launchVelocity(toy, aim);
  return { x: from.x + x * time, y: from.y + (y - (GRAVITY * time) / 2) * time, z: from.z + z * time };
}

/** Seconds until the sphere comes down to the board. */
export function flightTime(toy: Toy, { power }: Aim): number {
  const speed = speedOf(toy, power);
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
function aimAt(toy: Toy, side: Side, mark: Point): Aim {
  const offset = clamp((mark.x - launchPoint(toy, side, 0).x) / toy.padReach, -1, 1);
  const across = mark.x - launchPoint(toy, side, offset).x;
  const along = toy.padZ - mark.z;
  const speed = speedToReach(Math.sqrt(across * across + along * along), mark.y);
  return withinLimits({
    offset,
    yaw: arcTangent(across / along),
    power: (speed - LEAST_SPEED) / speedRange(toy),
  });
}

export function aimAtSlot(toy: Toy, side: Side, slot: number): Aim {
  // The sphere keeps drifting sideways as it drops, so the mark is a little behind the face.
  return aimAt(toy, side, { x: slotX(toy, slot), y: SLOT_MARK_HEIGHT, z: toy.wallZ - 3 });
}

export function aimAtFigure(toy: Toy, side: Side, foot: Point): Aim {
  return aimAt(toy, side, { ...foot, y: FIGURE_MARK_HEIGHT });
}

/** Close to a standard normal draw, and never beyond 3.5. */
function bell(chance: Chance): number {
  return (chance.fraction() + chance.fraction() + chance.fraction() + chance.fraction() - 2) * Math.sqrt(3);
}

/** The result may lie a little beyond the limits of an aim. */
export function scattered(toy: Toy, aim: Aim, scatter: Scatter, chance: Chance): Aim {
  const yaw = aim.yaw + bell(chance) * scatter.yaw;
  const extraSpeed = speedOf(toy, aim.power) * bell(chance) * scatter.speed;
  return {
    offset: rounded(aim.offset),
    yaw: rounded(yaw),
    power: rounded(aim.power + extraSpeed / speedRange(toy)),
  };
}

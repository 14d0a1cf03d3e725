import type { Side } from "../rules/pieces.ts";
import { type Aim, flightPoint, launchVelocity } from "./aim.ts";
import { type Dimensions, type Point, SPHERE_RADIUS, WALL } from "./dimensions.ts";

export type Miss = "short" | "left" | "right" | "high" | "bounced";

/** Where the sphere would be at this z, if nothing were in its way, the ground included. */
function pointAt(dimensions: Dimensions, side: Side, aim: Aim, z: number): Point {
  return flightPoint(dimensions, side, aim, (z - dimensions.padZ) / launchVelocity(dimensions, aim).z);
}

/** Whether the sphere is high enough, at the front of the catch, to pass over its lip. */
export function clearsLip(dimensions: Dimensions, side: Side, aim: Aim): boolean {
  return pointAt(dimensions, side, aim, dimensions.lipZ).y >= WALL.rim + SPHERE_RADIUS;
}

/** Why a shot at the wall ended in no slot. The aim already has its scatter. */
export function missOf(dimensions: Dimensions, side: Side, aim: Aim): Miss {
  const { x, y } = pointAt(dimensions, side, aim, dimensions.wallZ);
  if (Math.abs(x) > dimensions.wallWidth / 2) return x < 0 ? "left" : "right";
  if (!clearsLip(dimensions, side, aim)) return "short";
  return y > WALL.height ? "high" : "bounced";
}

import { best, range, sum } from "../../../../engine/lists.ts";
import { dimensionsOf, type Point, squareCentre } from "../../physics/dimensions.ts";
import { poseAt } from "../../physics/recording.ts";
import type { Pieces } from "../../rules/pieces.ts";
import { type Box, type Camera, cameraFitting, isFlat, middleOf } from "./camera.ts";
import { type Moment, shotProgress } from "./poses.ts";
import { eased, frameAt, isShot, type Shot, SLOWED_FRAMES } from "./shot-timing.ts";

/** In centimetres and degrees: what is seen around the sphere, and from where. */
const CHASE = { width: 46, height: 36, distance: 75, pitch: 30 };
/** The camera looks at the sphere's mean place over these keyframes from now, which smooths out its bounces. */
const SMOOTHING = [-3, -2, -1, 0, 1, 2, 3, 4, 5];
/** How much of the sphere's height the camera rises by. The rest is left to show as an arc. */
const RISE = 0.6;
/** The replay circles from the first of these angles to the second, and closes in. */
const REPLAY = { turns: [58, 22], margins: [9, 6], pitch: 22, distance: 42 } as const;

function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

/** Where the camera stops: at the first figure that a launch strikes, or else as far as the sphere gets. */
function lastFollowed({ type, film: { sphere, figures } }: Shot): number {
  if (type === "launch-shot" && figures.length > 0) return Math.min(...figures.map(({ from }) => from)) + 1;
  const [start = { x: 0, y: 0, z: 0 }, ...path] = range(SLOWED_FRAMES[type]).map(
    (frame) => poseAt(sphere, frame).position,
  );
  const reach = path.map(({ x, z }) => Math.hypot(x - start.x, z - start.z));
  return 1 + best(range(reach.length), (index) => reach[index] ?? 0);
}

function within(value: number, middle: number, span: number): number {
  return Math.min(middle + span / 2, Math.max(middle - span / 2, value));
}

/** It stays over the ground, even if the sphere does not. */
function lookedAt(pieces: Pieces, shot: Shot, frame: number): Point {
  const last = lastFollowed(shot);
  const places = SMOOTHING.map((lead) => poseAt(shot.film.sphere, Math.min(last, frame + lead)).position);
  const mean = (axis: keyof Point): number => sum(places.map((place) => place[axis])) / places.length;
  const { centre, size } = dimensionsOf(pieces).ground;
  return {
    x: within(mean("x"), centre.x, size.x),
    y: 3 + RISE * Math.max(0, mean("y")),
    z: within(mean("z"), centre.z, size.z),
  };
}

function chaseCamera(target: Point, resting: Camera, frame: Box): Camera {
  const scale = Math.max(0.1, Math.min(frame.width / CHASE.width, frame.height / CHASE.height));
  const angle = isFlat(resting) ? resting : { pitch: radians(CHASE.pitch), distance: CHASE.distance };
  return { ...resting, ...angle, ...target, ...middleOf(frame), scale };
}

/** Low down and from the nearer side, so that the rest of the board is the background. */
function replayCamera(feet: Point[], progress: number, resting: Camera, frame: Box): Camera {
  const now = ([from, to]: readonly [number, number]): number => from + (to - from) * eased(progress);
  const margin = now(REPLAY.margins);
  const points = feet.flatMap(({ x, z }) => [
    ...[-margin, margin].flatMap((way) => [
      { x: x + way, y: 0, z },
      { x, y: 0, z: z + way },
    ]),
    { x, y: margin * 1.3, z },
  ]);
  if (isFlat(resting)) return cameraFitting(points, (resting.pitch * 180) / Math.PI, resting.distance, frame);
  const way = sum(feet.map(({ x }) => x)) < 0 ? -1 : 1;
  const spread = Math.max(...feet.flatMap((one) => feet.map(({ x, z }) => Math.hypot(x - one.x, z - one.z))));
  return cameraFitting(
    points,
    REPLAY.pitch,
    REPLAY.distance + spread,
    frame,
    way * radians(now(REPLAY.turns)),
  );
}

/** The camera while a shot or its replay is on show, or else `null`. `resting` is the one that would be used without it. */
export function shotCamera(
  pieces: Pieces,
  moment: Moment,
  progress: number,
  resting: Camera,
  frame: Box,
): Camera | null {
  const { event, shot, squares } = moment;
  if (!event || !shot) return null;
  if (event.type === "big-hit" && shot.type === "launch-shot") {
    const feet = shot.captured.map(({ figure }) => squareCentre(pieces, squares[figure] ?? 0));
    return replayCamera(feet, progress, resting, frame);
  }
  const hasLanded =
    event.type === "slot-hit" || (event.type === "shot-judged" && event.captured.length === 0);
  if (!isShot(event) && !hasLanded) return null;
  const keyframe = hasLanded ? Infinity : frameAt(shot, shotProgress(moment, progress));
  return chaseCamera(lookedAt(pieces, shot, keyframe), resting, frame);
}

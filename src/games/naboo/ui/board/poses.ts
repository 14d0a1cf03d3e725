import { at, range } from "../../../../engine/lists.ts";
import type { Aim } from "../../physics/aim.ts";
import { type Point, squareCentre } from "../../physics/dimensions.ts";
import { poseAt, type Recording, type Rotation } from "../../physics/recording.ts";
import type { Figure, Pieces } from "../../rules/pieces.ts";
import type { Event, Placement } from "../../rules/state.ts";
import { afterWindUp, frameAt, isShot, replayFrameAt, type Shot, SWING } from "./shot-timing.ts";

export interface Pose {
  position: Point;
  rotation: Rotation;
  scale: number;
}

/** The things that move, at one instant. A captured figure has no pose. */
export interface MovingParts {
  poses: (Pose | null)[];
  /** `null` while it is in the catapult. */
  sphere: Point | null;
  trail: Point[];
  /** They fly from a figure as it is struck. */
  sparks: Point[];
}

/** What is on show: the position, the event that is changing it, and the latest shot. */
export interface Moment {
  squares: Placement;
  event: (Event & { showFor: number }) | null;
  shot: Shot | null;
  /** For a bot's shot: where its catapult stood before. */
  windUpFrom?: Aim;
}

/** How far the event has been shown, not counting a bot's wind-up. */
export function shotProgress({ event, windUpFrom }: Moment, progress: number): number {
  return afterWindUp(progress, event !== null && isShot(event) && windUpFrom !== undefined);
}

const UPRIGHT: Rotation = { x: 0, y: 0, z: 0, w: 1 };
export const TRAIL_DOTS = 24;
const TRAIL = range(TRAIL_DOTS).map((dot) => 0.14 * (dot + 1));
export const MOST_SPARKS = 48;
const SPARKS = { each: 12, frames: 6, reach: 4.5 };

function between(from: Point, to: Point, share: number, lift = 0): Point {
  return { x: from.x + (to.x - from.x) * share, y: lift, z: from.z + (to.z - from.z) * share };
}

/** How much of a figure is left as it is taken off the board. */
function fading(progress: number): number {
  return Math.min(1, (1 - progress) / 0.2);
}

function sparksAt({ figures }: Recording, frame: number): Point[] {
  return figures
    .flatMap((track) => {
      const age = (frame - track.from - 0.5) / SPARKS.frames;
      if (age <= 0 || age >= 1) return [];
      const { x, z } = poseAt(track, 0).position;
      return range(SPARKS.each).map((spark) => {
        const out = SPARKS.reach * Math.sqrt(age) * (0.6 + 0.2 * (spark % 3));
        const y = 3.2 + out * Math.sin(spark * 1.7) * 0.7 - age ** 2;
        return { x: x + out * Math.cos(spark * 2.4), y, z: z + out * Math.sin(spark * 2.4) };
      });
    })
    .slice(0, MOST_SPARKS);
}

function recordedPoses(poses: MovingParts["poses"], recording: Recording, frame: number): MovingParts {
  for (const track of recording.figures) poses[track.figure] = { ...poseAt(track, frame), scale: 1 };
  const sphereAt = (lag: number): Point => poseAt(recording.sphere, frame - lag).position;
  const trail = frame === Infinity ? [] : TRAIL.map(sphereAt);
  return { poses, sphere: sphereAt(0), trail, sparks: sparksAt(recording, frame) };
}

function shotPoses(
  poses: MovingParts["poses"],
  event: Event,
  shot: Shot,
  progress: number,
): MovingParts | null {
  switch (event.type) {
    case "wall-shot":
    case "launch-shot":
      return progress < SWING ? null : recordedPoses(poses, shot.film, frameAt(shot, progress));
    case "big-hit":
      return recordedPoses(poses, shot.film, replayFrameAt(shot.film, progress));
    case "slot-hit":
    case "wall-missed":
      return recordedPoses(poses, shot.film, Infinity);
    case "shot-judged": {
      const parts = recordedPoses(poses, shot.film, Infinity);
      for (const { figure } of event.captured) {
        const pose = poses[figure];
        if (pose && progress < 1) pose.scale = fading(progress);
      }
      return parts;
    }
    default:
      return null;
  }
}

/** The one figure that an event other than a shot moves, and its pose. */
function movingFigure(
  pieces: Pieces,
  squares: Placement,
  event: Event,
  progress: number,
): [Figure, Pose] | null {
  const footOf = (figure: Figure): Point => squareCentre(pieces, squares[figure] ?? 0);
  const standingAt = (position: Point): Pose => ({ position, rotation: UPRIGHT, scale: 1 });
  switch (event.type) {
    case "moved": {
      const steps = progress * (event.path.length - 1);
      const from = squareCentre(pieces, at(event.path, Math.floor(steps)));
      const to = squareCentre(pieces, at(event.path, Math.ceil(steps)));
      return [event.figure, standingAt(between(from, to, steps % 1, Math.sin((steps % 1) * Math.PI)))];
    }
    case "attacked": {
      const lunge = Math.sin(progress * Math.PI);
      return [
        event.figure,
        standingAt(between(footOf(event.figure), footOf(event.target), lunge / 2, lunge)),
      ];
    }
    case "fight-won": {
      const away = footOf(event.loser).x < footOf(event.winner).x ? 1 : -1;
      const fall = Math.min(1, progress * 2.5) ** 2;
      const rotation = { ...UPRIGHT, z: away * Math.sin(fall * 0.75), w: Math.cos(fall * 0.75) };
      return [
        event.loser,
        { position: { ...footOf(event.loser), y: fall }, rotation, scale: fading(progress) },
      ];
    }
    case "freed":
      return [
        event.figure,
        standingAt({ ...squareCentre(pieces, event.square), y: 14 * (1 - progress) ** 2 }),
      ];
    default:
      return null;
  }
}

export function movingPartsAt(pieces: Pieces, moment: Moment, progress: number): MovingParts {
  const { squares, event, shot } = moment;
  const poses = squares.map((square) =>
    square === null ? null : { position: squareCentre(pieces, square), rotation: UPRIGHT, scale: 1 },
  );
  const ofShot = event && shot && shotPoses(poses, event, shot, shotProgress(moment, progress));
  if (ofShot) return ofShot;
  const mover = event && movingFigure(pieces, squares, event, progress);
  return { poses: mover ? poses.with(...mover) : poses, sphere: null, trail: [], sparks: [] };
}

const MOVING = [
  "wall-shot",
  "launch-shot",
  "big-hit",
  "shot-judged",
  "moved",
  "attacked",
  "fight-won",
  "freed",
];

/** Other events move nothing, so nothing is drawn while they show. */
export function movesAnything(event: Event): boolean {
  return MOVING.includes(event.type);
}

import type { RigidBody, World } from "@dimforge/rapier3d-deterministic-compat";
import type { Figure } from "../rules/pieces.ts";
import { BASE, BODY, CELL, type Point, SPHERE_RADIUS } from "./dimensions.ts";
import {
  type Fall,
  FRAMES_A_SECOND,
  keyframe,
  type Recording,
  type Rotation,
  type Track,
  trimmed,
} from "./recording.ts";
import { addFigure, addSphere, STEPS_A_SECOND } from "./world.ts";

const STEPS_A_FRAME = STEPS_A_SECOND / FRAMES_A_SECOND;
const ROLLING_RESISTANCE = 40;
const FALLEN_OFF = -12;
const COSINE_OF_MOST_TILT = 0.9397;
const FIGURE_HEIGHT = BASE.height + BODY.y;

/** How close the sphere, or a leaning figure's chest, comes before a figure joins the simulation. */
const SPHERE_RANGE = 5.5;
const FIGURE_RANGE = 4.2;

interface Standing {
  figure: Figure;
  foot: Point;
}

interface Disturbed extends Standing {
  body: RigidBody;
  track: Track;
}

function length({ x, y, z }: Point): number {
  return Math.sqrt(x * x + y * y + z * z);
}

function upOf({ x, y, z, w }: Rotation): Point {
  return { x: 2 * (x * y - w * z), y: 1 - 2 * (x * x + z * z), z: 2 * (y * z + w * x) };
}

/** How a figure that began at `foot` and ended in this pose is captured, if it is. */
export function judge(foot: Point, position: Point, rotation: Rotation): Fall["how"] | null {
  if (upOf(rotation).y < COSINE_OF_MOST_TILT) return "toppled";
  const drift = Math.max(Math.abs(position.x - foot.x), Math.abs(position.z - foot.z));
  return drift + BASE.radius >= CELL / 2 ? "off-square" : null;
}

function isStill(body: RigidBody): boolean {
  return !body.isEnabled() || (length(body.linvel()) < 1 && length(body.angvel()) < 0.5);
}

/** One shot in the air. A figure gets a body only when something comes near it, which saves most of the work. */
export class Flight {
  frame = 0;
  private readonly sphere: RigidBody;
  private readonly sphereTrack: Track;
  private readonly disturbed: Disturbed[] = [];

  constructor(
    private readonly world: World,
    private waiting: Standing[],
    from: Point,
    velocity: Point,
  ) {
    this.sphere = addSphere(world, from, velocity);
    this.sphereTrack = { from: 0, keys: [keyframe(from)] };
  }

  get spherePosition(): Point {
    return this.sphere.translation();
  }

  get sphereSpeed(): number {
    return length(this.sphere.linvel());
  }

  isAtRest(): boolean {
    return isStill(this.sphere) && this.disturbed.every(({ body }) => isStill(body));
  }

  nextFrame(): void {
    for (let step = 0; step < STEPS_A_FRAME; step++) {
      this.admitNear(this.spherePosition, SPHERE_RANGE);
      this.world.step();
    }
    this.frame += 1;
    this.resistRolling();
    this.sphereTrack.keys.push(keyframe(this.spherePosition));
    if (this.spherePosition.y < FALLEN_OFF) this.sphere.setEnabled(false);
    for (const figure of [...this.disturbed]) this.follow(figure);
  }

  falls(): Fall[] {
    return this.disturbed.flatMap(({ figure, foot, body }) => {
      const how = judge(foot, body.translation(), body.rotation());
      return how ? [{ figure, how }] : [];
    });
  }

  recording(): Recording {
    const figures = this.disturbed.flatMap(({ figure, track }) => {
      const moving = trimmed(track);
      return moving ? [{ figure, ...moving }] : [];
    });
    return { sphere: trimmed(this.sphereTrack) ?? this.sphereTrack, figures };
  }

  private follow({ foot, body, track }: Disturbed): void {
    const position = body.translation();
    const rotation = body.rotation();
    track.keys.push(keyframe(position, rotation));
    if (position.y < FALLEN_OFF) body.setEnabled(false);
    const up = upOf(rotation);
    const chest = { x: position.x + up.x * 3, y: position.y + up.y * 3, z: position.z + up.z * 3 };
    if (Math.abs(chest.x - foot.x) + Math.abs(chest.z - foot.z) < 0.2) return;
    this.admitNear(chest, FIGURE_RANGE);
    this.admitNear(position, FIGURE_RANGE - 1);
  }

  private admitNear(point: Point, range: number): void {
    const y = Math.max(0, point.y - FIGURE_HEIGHT);
    if (y > range) return;
    const near = this.waiting.filter(
      ({ foot }) => length({ x: foot.x - point.x, y, z: foot.z - point.z }) < range,
    );
    if (near.length === 0) return;
    this.waiting = this.waiting.filter((figure) => !near.includes(figure));
    for (const { figure, foot } of near) {
      const body = addFigure(this.world, foot);
      const track = { from: this.frame, keys: [keyframe(foot, body.rotation())] };
      this.disturbed.push({ figure, foot, body, track });
    }
  }

  /** Rapier has no rolling resistance, so a sphere would roll for ever. */
  private resistRolling(): void {
    const { x, y, z } = this.sphere.linvel();
    const speed = length({ x, y: 0, z });
    if (speed === 0 || Math.abs(this.spherePosition.y - SPHERE_RADIUS) > 0.1) return;
    const kept = Math.max(0, 1 - ROLLING_RESISTANCE / FRAMES_A_SECOND / speed);
    const spin = this.sphere.angvel();
    this.sphere.setLinvel({ x: x * kept, y, z: z * kept }, false);
    this.sphere.setAngvel({ x: spin.x * kept, y: spin.y * kept, z: spin.z * kept }, false);
  }
}

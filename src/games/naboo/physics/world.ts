import RAPIER, {
  type ColliderDesc,
  type RigidBody,
  type World,
} from "@dimforge/rapier3d-deterministic-compat";
import type { Pieces } from "../rules/pieces.ts";
import {
  BASE,
  type Block,
  BODY,
  catchBlocks,
  type Dimensions,
  GRAVITY,
  palaceTowers,
  palaceWings,
  type Point,
  SPHERE_RADIUS,
  terraceBlocks,
  wallBlock,
} from "./dimensions.ts";

export const STEPS_A_SECOND = 120;

function box({ x, y, z }: Point): ColliderDesc {
  return RAPIER.ColliderDesc.cuboid(x / 2, y / 2, z / 2);
}

function fixed(shape: ColliderDesc, { x, y, z }: Point, restitution: number): ColliderDesc {
  return shape
    .setTranslation(x, y, z)
    .setFriction(0.5)
    .setRestitution(restitution)
    .setRestitutionCombineRule(RAPIER.CoefficientCombineRule.Min);
}

function solid({ centre, size }: Block, restitution: number): ColliderDesc {
  return fixed(box(size), centre, restitution);
}

export function fixturesOf(pieces: Pieces, dimensions: Dimensions): ColliderDesc[] {
  return [
    solid(dimensions.ground, 0.35),
    solid(wallBlock(dimensions), 0.15),
    ...catchBlocks(dimensions).map((block) => solid(block, 0.1)),
    ...terraceBlocks(pieces).map((block) => solid(block, 0.35)),
    ...palaceWings(dimensions).map((block) => solid(block, 0.15)),
    ...palaceTowers(dimensions).map(({ x, z, radius, height }) =>
      fixed(RAPIER.ColliderDesc.capsule(height / 2, radius), { x, y: height / 2, z }, 0.15),
    ),
  ];
}

/** It lives in WebAssembly memory, so the caller must free it. */
export function makeWorld(fixtures: ColliderDesc[]): World {
  const world = new RAPIER.World({ x: 0, y: -GRAVITY, z: 0 });
  world.timestep = 1 / STEPS_A_SECOND;
  world.lengthUnit = 10;
  for (const fixture of fixtures) world.createCollider(fixture);
  return world;
}

export function addSphere(world: World, from: Point, velocity: Point): RigidBody {
  const sphere = world.createRigidBody(
    RAPIER.RigidBodyDesc.dynamic()
      .setTranslation(from.x, from.y, from.z)
      .setLinvel(velocity.x, velocity.y, velocity.z)
      .setAngularDamping(1.5)
      .setCcdEnabled(true),
  );
  const ball = RAPIER.ColliderDesc.ball(SPHERE_RADIUS).setMass(3).setRestitution(0.4).setFriction(0.4);
  world.createCollider(ball, sphere);
  return sphere;
}

/** Every figure has the same body, whatever its model looks like. Its origin is the middle of its foot. */
export function addFigure(world: World, foot: Point): RigidBody {
  const figure = world.createRigidBody(
    RAPIER.RigidBodyDesc.dynamic().setTranslation(foot.x, foot.y, foot.z).setAngularDamping(3),
  );
  const base = RAPIER.ColliderDesc.cylinder(BASE.height / 2, BASE.radius);
  const parts = [
    base.setTranslation(0, BASE.height / 2, 0).setMass(1.2),
    box(BODY)
      .setTranslation(0, BASE.height + BODY.y / 2, 0)
      .setMass(1.8),
  ];
  for (const part of parts) world.createCollider(part.setFriction(0.8).setRestitution(0.2), figure);
  return figure;
}

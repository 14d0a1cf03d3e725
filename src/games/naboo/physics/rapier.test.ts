import { expect, test } from "vitest";
import { quickChance } from "../../../engine/chance.ts";
import { range } from "../../../engine/lists.ts";
import { PIECES, square } from "../rules/position.testkit.ts";
import { aimAtFigure, aimAtSlot, ASSISTED_SCATTER, CATAPULT_SCATTER, flightPoint, scattered } from "./aim.ts";
import { arcTangent, cosine, sine } from "./angles.ts";
import {
  BODY,
  catchBlocks,
  CELL,
  dimensionsOf,
  palaceTowers,
  palaceWings,
  slotAt,
  slotX,
  squareCentre,
  WALL,
  wallBlock,
} from "./dimensions.ts";
import { Flight, judge } from "./flight.ts";
import { loadShooter, MOST_FRAMES } from "./rapier.ts";
import { lastFrame, poseAt } from "./recording.ts";
import { fixturesOf, makeWorld } from "./world.ts";

const shooter = await loadShooter(PIECES);
const dimensions = dimensionsOf(PIECES);
const START = PIECES.figures.map(({ start }) => start);
const UPRIGHT = { x: 0, y: 0, z: 0, w: 1 };
const FULL_SPEED = 290;

const pathOf = ({ sphere }) => sphere.keys.map((_, frame) => poseAt(sphere, frame).position);

function thrown(from, velocity, figures = [], frames = MOST_FRAMES) {
  const world = makeWorld(fixturesOf(PIECES, dimensions));
  const flight = new Flight(world, figures, from, velocity);
  while (flight.frame < frames) flight.nextFrame();
  const result = {
    recording: flight.recording(),
    falls: flight.falls(),
    end: flight.spherePosition,
    isAtRest: flight.isAtRest(),
  };
  world.free();
  return result;
}

function isInside({ centre, size }, point) {
  return ["x", "y", "z"].every((axis) => Math.abs(point[axis] - centre[axis]) < size[axis] / 2);
}

test("our own trigonometry agrees with the platform's", () => {
  for (const degrees of range(35).map((step) => step * 5 - 85)) {
    const radians = (degrees * Math.PI) / 180;
    expect(sine(degrees)).toBeCloseTo(Math.sin(radians), 9);
    expect(cosine(degrees)).toBeCloseTo(Math.cos(radians), 9);
    expect(arcTangent(Math.tan(radians))).toBeCloseTo(degrees, 4);
  }
});

test("a true aim reaches every slot from both pads", () => {
  for (const side of [0, 1]) {
    const slots = range(5).map((slot) => shooter.atWall(side, aimAtSlot(dimensions, side, slot), START).slot);
    expect(slots).toEqual(range(5));
  }
});

test("a practised hand finds its slot more often than an assisted shot", () => {
  const chance = quickChance(1);
  const hits = (scatter) =>
    range(100).filter(
      () =>
        shooter.atWall(0, scattered(dimensions, aimAtSlot(dimensions, 0, 1), scatter, chance), START).slot ===
        1,
    );
  expect(hits(CATAPULT_SCATTER).length).toBeGreaterThan(hits(ASSISTED_SCATTER).length + 15);
});

test("a shot topples its mark, and the same shot does the same again", () => {
  const shot = () =>
    shooter.atFigures(0, aimAtFigure(dimensions, 0, squareCentre(PIECES, square("h2"))), START);
  expect(shot().falls).toContainEqual({ figure: START.indexOf(square("h2")), how: "toppled" });
  expect(shot()).toEqual(shot());
});

test("a figure knocked into another can topple it", () => {
  const figures = [0, -CELL].map((z, figure) => ({ figure, foot: { x: 0, y: 0, z } }));
  const { falls, recording } = thrown({ x: 0, y: 3.6, z: 3 }, { x: 0, y: 0, z: -FULL_SPEED }, figures);
  expect(falls.map(({ figure }) => figure)).toEqual([0, 1]);
  expect(recording.figures).toHaveLength(2);
});

test.each([
  ["nudged clear of the lines survives", 0.85, UPRIGHT, null],
  ["with its base on a line is captured", 0.95, UPRIGHT, "off-square"],
  ["slid wholly into the next square is captured", 4, UPRIGHT, "off-square"],
  ["leaning 15 degrees survives", 0, { ...UPRIGHT, x: sine(7.5), w: cosine(7.5) }, null],
  ["leaning 25 degrees is captured", 0, { ...UPRIGHT, x: sine(12.5), w: cosine(12.5) }, "toppled"],
])("a figure %s", (_title, x, rotation, verdict) => {
  expect(judge({ x: 0, y: 0, z: 0 }, { x, y: 0, z: 0 }, rotation)).toBe(verdict);
});

test("full-power shots swept over the wall never pass into it or through it", () => {
  const solids = [dimensions.ground, wallBlock(dimensions), ...catchBlocks(dimensions)];
  for (const yaw of range(60).map((step) => step * 0.4 - 3)) {
    const aim = { offset: 0, yaw, power: 1 };
    const path = pathOf(shooter.atWall(0, aim, START).recording);
    const meetsWall = range(600)
      .map((step) => flightPoint(dimensions, 0, aim, step / 1000))
      .some((point) => isInside(wallBlock(dimensions), { ...point, y: point.y + 2 }));
    expect(meetsWall).toBe(true);
    expect(path.filter((point) => solids.some((solid) => isInside(solid, point)))).toEqual([]);
    expect(path.filter(({ z }) => z < dimensions.wallZ)).toEqual([]);
  }
});

test("a sphere at full speed never passes through a divider", () => {
  for (const lead of range(25).map((step) => step / 10 - 1.2)) {
    const from = { x: slotX(dimensions, 2) + lead, y: 1.2, z: dimensions.wallZ + 4 };
    expect(slotAt(dimensions, thrown(from, { x: FULL_SPEED, y: 0, z: 0 }, [], 20).end)).toBe(2);
  }
});

test("a sphere at full speed never passes through a figure's thin side, even at a graze", () => {
  const figures = [{ figure: 0, foot: { x: 0, y: 0, z: 0 } }];
  for (const step of range(60)) {
    const from = { x: ((step % 6) / 5) * (BODY.x / 2 + 0.6), y: 4, z: 8 + Math.floor(step / 6) / 4 };
    expect(
      thrown(from, { x: 0, y: 0, z: -FULL_SPEED }, figures, 8).recording.figures,
      `${step}`,
    ).toHaveLength(1);
  }
});

test("a shot that passes the end of the wall does not enter the palace", () => {
  const isInTower = ({ x, y, z }) =>
    palaceTowers(dimensions).some(
      (tower) => y > 0 && y < tower.height && Math.hypot(x - tower.x, z - tower.z) < tower.radius,
    );
  for (const yaw of range(20).map((step) => -3 - step / 2)) {
    const path = pathOf(shooter.atWall(0, { offset: -0.2, yaw, power: 0.9 }, START).recording);
    expect(
      path.filter(
        (point) => isInTower(point) || palaceWings(dimensions).some((wing) => isInside(wing, point)),
      ),
    ).toEqual([]);
  }
});

test("every shot ends, also one that falls off the edge", () => {
  const recordings = range(18).map(
    (step) => shooter.atFigures(1, { offset: 1, yaw: step * 10 - 85, power: 1 }, START).recording,
  );
  const offGround = recordings.filter((recording) => pathOf(recording).at(-1).y < 0);
  expect(offGround.length).toBeGreaterThan(0);
  for (const recording of offGround) expect(lastFrame(recording)).toBeLessThan(MOST_FRAMES);
  for (const recording of recordings) expect(lastFrame(recording)).toBeLessThanOrEqual(MOST_FRAMES);
});

test("a sphere balanced on a divider comes to rest there, and is a miss", () => {
  const top = { x: slotX(dimensions, 2) + WALL.slotWidth / 2, y: WALL.rim + 1, z: dimensions.wallZ + 4 };
  const { end, isAtRest } = thrown(top, { x: 0, y: 0, z: 0 });
  expect(end.y).toBeGreaterThan(WALL.rim);
  expect(isAtRest).toBe(true);
  expect(slotAt(dimensions, end)).toBeNull();
});

test("a sphere that drops in without touching the wall counts", () => {
  const { end } = thrown({ x: slotX(dimensions, 3), y: 9, z: dimensions.wallZ + 4 }, { x: 0, y: 0, z: 0 });
  expect(slotAt(dimensions, end)).toBe(3);
});

// What a shot costs, and how true the catapult is: node --expose-gc --import tsx bench/naboo.ts
import { mean, median, quantile } from "simple-statistics";
import { builtInEdition } from "../src/editions/folder.ts";
import { quickChance } from "../src/engine/chance.ts";
import { at, range } from "../src/engine/lists.ts";
import { readEdition } from "../src/games/naboo/edition/read.ts";
import {
  aimAtFigure,
  aimAtSlot,
  ASSISTED_SCATTER,
  CATAPULT_SCATTER,
  type Scatter,
  scattered,
} from "../src/games/naboo/physics/aim.ts";
import { loadShooter } from "../src/games/naboo/physics/rapier.ts";
import { squareCentre, dimensionsOf } from "../src/games/naboo/physics/dimensions.ts";
import { army } from "../src/games/naboo/rules/armies.ts";

const SHOTS = 500;
const pieces = readEdition(builtInEdition("naboo"));
const shooter = await loadShooter(pieces);
const dimensions = dimensionsOf(pieces);
const chance = quickChance(1);
const squares = pieces.figures.map(({ start }) => start);

interface Result {
  bytes: number;
  /** Whether it landed in the slot aimed at, or how many figures fell. */
  hits: number;
}

function atWall(scatter: Scatter): Result {
  const wanted = chance.below(pieces.wall.length);
  const aim = scattered(dimensions, aimAtSlot(dimensions, 0, wanted), scatter, chance);
  const { slot, recording } = shooter.atWall(0, aim, squares);
  const event = { type: "wall-shot", seat: 0, aim, film: recording, slot };
  return { bytes: JSON.stringify(event).length, hits: Number(slot === wanted) };
}

function atFormation(scatter: Scatter): Result {
  const foot = squareCentre(pieces, at(squares, chance.pick(army(pieces, 1))));
  const aim = scattered(dimensions, aimAtFigure(dimensions, 0, foot), scatter, chance);
  const { falls, recording } = shooter.atFigures(0, aim, squares);
  const event = { type: "launch-shot", seat: 0, aim, film: recording, captured: falls, shielded: [] };
  return { bytes: JSON.stringify(event).length, hits: falls.length };
}

/** WebAssembly's memory counts as external. */
function megabytesHeld(): number {
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 2 ** 20;
}

function measure(shoot: () => Result): Record<string, string> {
  const runs = range(SHOTS).map(() => {
    const started = process.cpuUsage();
    const result = shoot();
    const { user, system } = process.cpuUsage(started);
    return { ...result, time: (user + system) / 1000 };
  });
  const times = runs.map(({ time }) => time);
  return {
    "median CPU ms": median(times).toFixed(1),
    "p95 CPU ms": quantile(times, 0.95).toFixed(1),
    "median bytes": median(runs.map(({ bytes }) => bytes)).toFixed(0),
    "hits a shot": mean(runs.map(({ hits }) => hits)).toFixed(2),
  };
}

measure(() => atFormation(CATAPULT_SCATTER));
const before = megabytesHeld();
console.table({
  "wall, true aim": measure(() => atWall(CATAPULT_SCATTER)),
  "wall, assisted": measure(() => atWall(ASSISTED_SCATTER)),
  "figures, true aim": measure(() => atFormation(CATAPULT_SCATTER)),
  "figures, assisted": measure(() => atFormation(ASSISTED_SCATTER)),
});
const after = megabytesHeld();
console.log(
  `Memory after ${4 * SHOTS} shots: ${after.toFixed(1)} MB, ${(after / before).toFixed(2)} times that before.`,
);

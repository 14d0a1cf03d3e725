import { blendAt, softmax, type Weights } from "../../src/bots/evaluation.ts";
import type { Chance } from "../../src/engine/chance.ts";
import { at, range } from "../../src/engine/lists.ts";
import type { Trace } from "./self-play.ts";

/** How much of a position's target comes from later than the next counted position: the λ of TD(λ). */
const LAMBDA = 0.75;
const GAMES_A_STEP = 16;
const STEPS = 2500;
const RATE = 0.02;

/** A trace with each seat's features laid out as the weights are. */
interface Lesson {
  positions: Float32Array[][];
  result: number[];
}

function lessonOf<Name extends string>(
  { counted, result }: Trace<Name>,
  names: Name[],
  knots: number,
): Lesson {
  const positions = counted.map(({ stage, seats }) => {
    const blend = blendAt(stage, knots);
    return seats.map((seat) => {
      const row = new Float32Array(names.length * knots);
      names.forEach((name, index) =>
        blend.forEach((say, knot) => (row[index * knots + knot] = seat[name] * say)),
      );
      return row;
    });
  });
  return { positions, result };
}

function dot(row: Float32Array, weights: Float64Array): number {
  let total = 0;
  for (let index = 0; index < row.length; index++) total += (row[index] ?? 0) * (weights[index] ?? 0);
  return total;
}

/** Adds the slope of the log loss, walking back from the result. */
function addSlope({ positions, result }: Lesson, weights: Float64Array, slope: Float64Array): void {
  let target = result;
  for (const rows of positions.toReversed()) {
    const guess = softmax(rows.map((row) => dot(row, weights)));
    rows.forEach((row, seat) => {
      const error = at(guess, seat) - at(target, seat);
      for (let index = 0; index < row.length; index++) {
        slope[index] = (slope[index] ?? 0) + error * (row[index] ?? 0);
      }
    });
    target = target.map((later, seat) => LAMBDA * later + (1 - LAMBDA) * at(guess, seat));
  }
}

/** Temporal-difference learning by RMSProp, from the weights given. */
export function descend<Name extends string>(
  start: Weights<Name>,
  traces: Trace<Name>[],
  chance: Chance,
): Weights<Name> {
  const names: Name[] = [];
  for (const name in start) names.push(name);
  const knots = start[at(names, 0)].length;
  const lessons = traces.map((trace) => lessonOf(trace, names, knots));
  const weights = Float64Array.from(names.flatMap((name) => start[name]));
  const squares = new Float64Array(weights.length).fill(1);
  for (const step of range(STEPS)) {
    const slope = new Float64Array(weights.length);
    for (let game = 0; game < GAMES_A_STEP; game++) addSlope(chance.pick(lessons), weights, slope);
    slope.forEach((each, index) => {
      const square = (squares[index] = 0.99 * at(squares, index) + 0.01 * each * each);
      weights[index] = at(weights, index) - (RATE * (1 - step / STEPS) * each) / (Math.sqrt(square) + 0.1);
    });
  }
  const fitted = { ...start };
  names.forEach((name, index) => {
    fitted[name] = range(knots).map((knot) => Number(at(weights, index * knots + knot).toFixed(3)));
  });
  return fitted;
}

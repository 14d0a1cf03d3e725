import { expect, test } from "vitest";
import { range } from "../engine/lists.ts";
import { exponential, logarithm } from "./arithmetic.ts";
import { Evaluator } from "./evaluation.ts";
import { fingerprint } from "./fingerprint.ts";

function chancesOf(weights, seats, progress = 0) {
  const count = (seat, features) => Object.entries(seats[seat]).forEach((each) => features.add(...each));
  return new Evaluator(weights).winChances({ progress, playing: seats.map(Boolean), count });
}

const NINE_TO_ONE = Math.log(9);
const RISING = { outputs: [], features: { points: [0, NINE_TO_ONE / 2, NINE_TO_ONE] } };

test("a weight moves from one stage's value to the next", () => {
  const chanceAt = (progress) => chancesOf(RISING, [{ points: 1 }, {}], progress)[0].toFixed(2);
  expect([0, 0.25, 0.5, 1].map(chanceAt)).toEqual(["0.50", "0.63", "0.75", "0.90"]);
});

test("a unit counts two features only when they come together", () => {
  const features = { bias: [0, 0, 0, -1], card: [0, 0, 0, 1], coins: [0, 0, 0, 1] };
  const weights = { outputs: [NINE_TO_ONE, 0, 0], features };
  const chanceWith = (seat) => chancesOf(weights, [seat, {}])[0].toFixed(2);
  expect([{ card: 1 }, { coins: 1 }, { card: 1, coins: 1 }].map(chanceWith)).toEqual([
    "0.50",
    "0.50",
    "0.90",
  ]);
});

test.each([3, 4, 5, 9])("each of %i features counts once", (count) => {
  const named = (value) =>
    Object.fromEntries(range(count).map((index) => [`feature ${index}`, value(index + 1)]));
  const weights = { outputs: [], features: named((nth) => [NINE_TO_ONE / count / nth, 0, 0]) };
  expect(chancesOf(weights, [named((nth) => nth), {}])[0]).toBeCloseTo(0.9);
});

test("a seat that has left has no chance, and a feature that was never fitted changes nothing", () => {
  expect(chancesOf(RISING, [{ unheardOf: 5 }, null, {}], 1)).toEqual([0.5, 0, 0.5]);
});

test.each([-39, -7.3, -1, 0, 0.001, 2.5, 40])("e to the power %d, and back, in plain arithmetic", (power) => {
  expect(exponential(power) / Math.exp(power)).toBeCloseTo(1, 8);
  expect(logarithm(Math.exp(power))).toBeCloseTo(power, 8);
});

test("equal data has one fingerprint, and data that differs a little has another", () => {
  const values = () => [
    0,
    1,
    -1,
    0.5,
    2 ** 32,
    "",
    "1",
    null,
    true,
    false,
    [],
    [[]],
    [[1], 2],
    [[1, 2]],
    [2, 1],
    ["a", "b"],
    ["ab"],
    { hand: [1] },
    { hand: [2] },
  ];
  expect(values().map(fingerprint)).toEqual(values().map(fingerprint));
  expect(new Set(values().map(fingerprint)).size).toBe(values().length);
});

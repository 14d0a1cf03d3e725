import { expect, test } from "vitest";
import { howMany, howOften } from "../engine/comparisons.ts";
import { contrast } from "./contrast.ts";

const MEASURES = [
  { of: ({ cards }) => cards, worth: 0.1, wording: howMany("card", (cards) => `It leaves ${cards}`) },
  { of: ({ steps }) => steps, worth: -0.01, wording: howMany("step", (steps) => `It ends ${steps} off`) },
  { of: ({ wins }) => wins, worth: 0.6, wording: howOften("wins") },
];
const end = (change) => ({ cards: 1, steps: 5, wins: false, ...change });
const reasonFor = (better, played = [{}]) =>
  contrast(MEASURES, { better: better.map(end), played: played.map(end) });

test.each([
  [[{ wins: true }], "It wins, and the move made does not."],
  [[{ wins: true }, {}], "It wins about 5 times in 10; the move made never does."],
  [[{ steps: 1 }], "It ends 1 step off, instead of 5."],
  [[{ cards: 2 }, {}], "It leaves about 1.5 cards, instead of 1."],
])("a reason gives the figure for both moves: %j", (better, reason) => {
  expect(reasonFor(better)).toBe(reason);
});

test("the weightiest gain comes first, and a far smaller one is left out", () => {
  expect(reasonFor([{ cards: 4, wins: true, steps: 0 }])).toBe(
    "It wins, and the move made does not. It leaves 4 cards, instead of 1.",
  );
  expect(reasonFor([{ cards: 2, steps: 4 }])).toBe("It leaves 2 cards, instead of 1.");
});

test("what is true of both moves, or speaks for the move made, is no reason", () => {
  expect(reasonFor([{ wins: true }], [{ wins: true }])).toBeNull();
  expect(reasonFor([{ cards: 0, steps: 9 }])).toBeNull();
});

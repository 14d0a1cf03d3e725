import { expect, test } from "vitest";
import { sum } from "../../../engine/lists.ts";
import { facing, position } from "../rules/position.testkit.ts";
import { distinctActions } from "./distinct-actions.ts";
import { guideFor } from "./search-guide.ts";

const chancesIn = ({ rules, state }) => guideFor(rules).winChances(state);

test.each([
  ["a point", { points: [4, 3] }],
  ["a Power", { powers: ["power bow"] }],
  ["a card that defeats a token", { hand: ["defeat 1 in territory"] }],
])("%s raises a player's chance", (_what, given) => {
  const level = { points: [3, 3] };
  expect(chancesIn(facing(1, { ...level, ...given }))[0]).toBeGreaterThan(chancesIn(facing(1, level))[0]);
});

test("a lead is worth more as the Tree is about to fall, and the chances sum to 1", () => {
  const [safe, falling] = [0, 5].map((destruction) => chancesIn(facing(3, { points: [4, 3], destruction })));
  expect(falling[0]).toBeGreaterThan(safe[0]);
  expect(sum(falling)).toBeCloseTo(1);
});

test("of the empty spaces in a territory only one is weighed", () => {
  const { rules, state } = position({ phase: "movement", rda: { "blue-1": 1, "green-3": 2 } });
  const moves = distinctActions(state, rules.pieces, rules.legalActions(state, 0));
  expect(moves.map(({ to }) => state.rda[to] ?? "home").sort()).toEqual([0, 0, 0, 0, 1, 2, "home"]);
});

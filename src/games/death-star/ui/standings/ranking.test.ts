import { expect, test } from "vitest";
import { planted, position } from "../../rules/position.testkit.ts";
import { darkest, leaders, ranking } from "./ranking.ts";

const withPlanted = (counts, more) =>
  position({ count: counts.length, seats: counts.map((count) => ({ planted: planted(count) })), ...more })
    .state;

test("Rebels are ranked by explosives, above the Pupil and whoever has left", () => {
  const state = withPlanted([5, 4, 1, 2, 1], { pupil: 1 });
  state.players[0].left = true;
  expect(ranking(state)).toEqual([3, 2, 4, 1, 0]);
  expect(leaders(state)).toEqual([3]);
});

test("a lead can be shared, but nobody leads while all are level", () => {
  expect(leaders(withPlanted([2, 1, 2]))).toEqual([0, 2]);
  expect(leaders(withPlanted([2, 2, 2]))).toEqual([]);
});

test("the darkest is marked among those who may turn, until there is a Pupil", () => {
  const { state } = position({ seats: [{ dark: 9, mayTurn: false }, { dark: 2 }, { dark: 4 }] });
  expect(darkest(state)).toEqual([2]);
  expect(darkest({ ...state, pupil: 1 })).toEqual([]);
});

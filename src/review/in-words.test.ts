import { expect, test } from "vitest";
import { accountOf, isCostliest, momentsInOrder, teamResults, verdictOf } from "./in-words.ts";

/** A game that Ann won from even chances. */
const wonByAnn = (luck, skill, rivalsSkill) => ({
  seats: [
    { name: "Ann", start: 0.5, luck, skill },
    { name: "Ben", start: 0.5, luck: -luck, skill: rivalsSkill },
  ],
  steps: [{ winChance: [1, 0] }],
  teams: [[0], [1]],
  winners: [0],
});

test.each([
  [0.5, -0.1, -0.1, "Ann won mostly by luck."],
  [0, -0.1, -0.5, "Ann won mostly by playing better."],
  [0.12, -0.4, -0.4, "Ann won mostly through others' mistakes."],
  [0.3, -0.1, -0.3, "Ann won by luck and others' mistakes alike."],
  [0.12, -0.3, -0.1, "Ann won, but luck and clear mistakes only partly explain it."],
])("luck of %s and skill of %s, against a rival's skill of %s: %s", (luck, skill, rivalsSkill, verdict) => {
  expect(verdictOf(wonByAnn(luck, skill, rivalsSkill))).toBe(verdict);
});

test("a player's figures add up as they are written", () => {
  expect(teamResults(wonByAnn(0.124, -0.296, 0)).map(accountOf)).toEqual([
    ["50%", "+12%", "−30%", "+68%", "100%"],
    ["50%", "−12%", "0%", "−38%", "0%"],
  ]);
});

test("moments are told in the order of play, and the costliest is named", () => {
  const review = { moments: [{ seq: 20 }, { seq: 30 }, { seq: 10 }] };
  expect(momentsInOrder(review).map((moment) => [moment.seq, isCostliest(review, moment)])).toEqual([
    [10, false],
    [20, true],
    [30, false],
  ]);
});

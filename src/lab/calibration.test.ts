import { expect, test } from "vitest";
import { builtInEdition } from "../editions/folder.ts";
import { range, sum } from "../engine/lists.ts";
import { loadGame } from "../engine/load.ts";
import { findGame } from "../games/index.ts";
import { CalibrationBuilder, isCalibrated } from "./calibration.ts";
import { reportOf } from "./report.ts";
import { simulate } from "./simulate.ts";

/** Games in each of which a seat was given 5% `estimates` times. */
function rowOf(games, wins, estimates) {
  const builder = new CalibrationBuilder();
  for (const game of range(games)) {
    builder.add([{ estimates, predicted: 30 * estimates, won: game < wins ? 600 * estimates : 0 }]);
  }
  return builder.rows()[0];
}

test("many estimates from one game narrow the interval no more than one does", () => {
  const { low, high } = rowOf(100, 20, 1);
  expect(rowOf(100, 20, 50)).toMatchObject({ predicted: 0.05, won: 0.2 });
  expect(rowOf(100, 20, 50).low).toBeCloseTo(low);
  expect(rowOf(100, 20, 50).high).toBeCloseTo(high);
});

test.each([
  [1000, 100, true],
  [1000, 200, false],
  [5, 1, true],
])("one in twenty given in %i games, of which %i were won: calibrated is %s", (games, wins, expected) => {
  expect(isCalibrated(rowOf(games, wins, 3))).toBe(expected);
});

test("a simulation reads every seat's chance at every turn, and its report plots them", async () => {
  const loaded = await loadGame(findGame("avatar"), builtInEdition("avatar"), 2);
  const plan = { loaded, games: 3, seed: 1, bots: ["medium"] };
  const summary = simulate(plan);
  expect(sum(summary.calibration.map(({ estimates }) => estimates))).toBe(2 * summary.events["turn-began"]);
  expect(reportOf(plan, summary)).toContain("Calibration of the review");
});

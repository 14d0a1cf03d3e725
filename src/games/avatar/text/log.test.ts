import { expect, test } from "vitest";
import { facing } from "../rules/position.testkit.ts";
import { describe } from "./log.ts";

test.each([
  ["a ninth point", { points: [7, 0] }, "Ada scores the winning point and drives out the RDA."],
  [
    "a team's 25th point",
    { points: [7, 16], teamGoal: 24 },
    "Together the warriors score the points they need, and drive out the RDA.",
  ],
])("the last line is true of %s", (_, given, line) => {
  const game = facing(2, { ...given, secondDie: true, rolls: ["explosion", "explosion"] }).play("battle");
  const options = { together: "teamGoal" in given };
  const context = { pieces: game.rules.pieces, options, players: [{ name: "Ada" }, { name: "Ben" }] };
  expect(game.me.points).toBe(9);
  expect(describe(game.step.events.at(-1), context)).toBe(line);
});

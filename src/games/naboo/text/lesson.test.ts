import { expect, test } from "vitest";
import { LessonRunner } from "../../../engine/lesson.ts";
import { lessonTest } from "../../lesson.testkit.ts";
import { naboo } from "../index.ts";
import { PIECES } from "../rules/position.testkit.ts";
import { lesson } from "./lesson.ts";

lessonTest(naboo, lesson);

test.each([
  [3.4, 0.74, "Too short."],
  [-8, 0.9, "Too far left."],
  [30, 1, "Too far right."],
  [0, 0.84, "That was LAUNCH."],
])("a first shot with yaw %d and power %d is told: %s", async (yaw, power, why) => {
  const runner = new LessonRunner(lesson, await lesson.load(PIECES));
  const place = runner.afterReading(runner.start());
  const { events, next } = runner.attempt(place, { type: "shoot", offset: 0, yaw, power });
  expect(next).toBeNull();
  expect(lesson.steps[place.index].move.whyMissed(events, PIECES)).toBe(why);
});

import { expect, test } from "vitest";
import { actionToMake, ThinkingTimes, waitBefore } from "./roll-for-me.ts";

const ROLL = { type: "roll" };
const frame = (isSecret, rival) => ({
  seat: 0,
  forced: { action: ROLL, isSecret },
  canUndo: false,
  table: { seats: [{ bot: null }, { bot: rival === "bot" ? "medium" : null }], resigned: [] },
});

test("where having no choice is secret, a rival sees the same times as when the player had one", () => {
  const fractions = [0.1, 0.5, 0.9];
  const times = new ThinkingTimes(() => fractions.shift());
  for (const took of [900, 2600, 7000, 300_000]) times.add(ROLL, took);
  times.add({ type: "draw" }, 50);
  expect([1, 2, 3].map(() => waitBefore(ROLL, frame(true, "person"), times))).toEqual([900, 2600, 7000]);
});

test("before any such time is known, the press is still no quicker than a person's", () => {
  expect(waitBefore(ROLL, frame(true, "person"), new ThinkingTimes(() => 0))).toBe(1500);
});

test("with no secret, or only bots to see it, the press is prompt", () => {
  const times = new ThinkingTimes();
  expect(waitBefore(ROLL, frame(false, "person"), times)).toBe(400);
  expect(waitBefore(ROLL, frame(true, "bot"), times)).toBe(400);
});

test.each([
  ["on a shared device", { isShared: true }],
  ["in a hidden page", { isHidden: true }],
])("%s, a press that would give away a hand is left to the player", (_, page) => {
  expect(actionToMake(frame(true, "person"), page)).toBeNull();
  expect(actionToMake(frame(false, "person"), page)).toBe(ROLL);
  expect(actionToMake(frame(true, "person"))).toBe(ROLL);
});

import { expect, test } from "vitest";
import { position } from "./position.testkit.ts";

const HAND = { type: "shoot", offset: 0, yaw: 0, power: 0.5 };

test("the slot that the sphere lands in decides the action, whichever was aimed at", () => {
  expect(position().refusal({ type: "roll" })).toMatch("the slot decides");
  expect(position().wall("move").labels()).toEqual(["Roll to move"]);
});

test("a wall shot that misses is taken again", () => {
  const game = position().wall(null).wall(null).wall(null);
  expect([game.waiting(), game.state.turns, game.state.phase.name]).toEqual([0, 1, "wall"]);
});

test("assisted shots are twice as steady after two misses, or with steady aim help", () => {
  const firstYaw = (setup) => position(setup).wall(null).aims[0].yaw;
  const afterMisses = (misses) => firstYaw({ phase: { name: "wall", misses, drawOffered: false } });
  expect(afterMisses(0)).not.toBe(0);
  expect(afterMisses(1)).toBe(afterMisses(0));
  expect(afterMisses(2)).toBeCloseTo(afterMisses(0) / 2);
  expect(firstYaw({ options: { aimHelp: ["steady", "none"] } })).toBe(afterMisses(2));
});

test("the same input does not repeat the same shot", () => {
  const { aims } = position().wall(null).wall(null);
  expect(aims[0]).not.toEqual(aims[1]);
});

test.each([
  [{ offset: 1.01 }, "on its pad"],
  [{ yaw: -86 }, "at most 85 degrees"],
  [{ yaw: NaN }, "at most 85 degrees"],
  [{ power: -0.1 }, "Power runs from 0 to 1"],
  [{ power: Infinity }, "Power runs from 0 to 1"],
])("an aim with %o is refused", (fault, reason) => {
  expect(position().refusal({ ...HAND, ...fault })).toMatch(reason);
});

test("LAUNCH is one more shot with no retry, or a pass", () => {
  expect(position().launch({}).waiting()).toBe(1);
  expect(position().wall("launch").pass().waiting()).toBe(1);
});

test("LAUNCH captures friend and foe alike, doors included, but never a figure in a zone", () => {
  const game = position({ gold: "f11 a1", red: "f12 c5 d5" });
  game.launch({ f12: "toppled", f11: "toppled", c5: "off-square" });
  expect([0, 10, 11, 12].map(game.where)).toEqual([null, "f12", null, "d5"]);
  expect(game.told("launch-shot")[0].shielded).toEqual([10]);
});

test("friendly fire on a side's last figure loses the game", () => {
  const game = position({ gold: "a1", red: "c5 d5 e5" }).launch({ a1: "toppled" });
  expect(game.outcome()).toEqual({ winners: [1], ending: "captured-all" });
});

test("a shot that takes both sides' last figures is a draw", () => {
  const game = position({ gold: "a1", red: "a2" }).launch({ a1: "toppled", a2: "toppled" });
  expect(game.outcome()).toEqual({ winners: [], ending: "draw" });
});

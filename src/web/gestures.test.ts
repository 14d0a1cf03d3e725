import { expect, test } from "vitest";
import { Gestures } from "./gestures.ts";

/** The times of the presses that count. */
function counted(presses) {
  const gestures = new Gestures();
  return presses.filter(([at, by, x = 0]) => !gestures.continues({ at, by, x, y: 0 })).map(([at]) => at);
}

const taps = (...times) => times.map((at) => [at, "touch"]);

test("a double or triple tap is one press", () => {
  expect(counted(taps(0, 250))).toEqual([0]);
  expect(counted(taps(0, 250, 500))).toEqual([0]);
});

test("a finger may land a little way off the second time, and a mouse may not", () => {
  expect(
    counted([
      [0, "touch"],
      [100, "touch", 25],
    ]),
  ).toEqual([0]);
  expect(
    counted([
      [0, "mouse"],
      [100, "mouse", 25],
    ]),
  ).toEqual([0, 100]);
});

test("a quick player is not slowed: a press elsewhere counts at once, and one in the same place after a short wait", () => {
  expect(
    counted([
      [0, "touch"],
      [20, "touch", 44],
    ]),
  ).toEqual([0, 20]);
  expect(counted(taps(0, 350, 700))).toEqual([0, 350, 700]);
});

test("someone who keeps tapping is not shut out", () => {
  expect(counted(taps(0, 250, 500, 750, 1000))).toEqual([0, 1000]);
});

test("a key pressed twice is one press, unless another key came between", () => {
  expect(
    counted([
      [0, "key"],
      [100, "key"],
    ]),
  ).toEqual([0]);
  const gestures = new Gestures();
  gestures.continues({ at: 0, by: "key", x: 0, y: 0 });
  gestures.end();
  expect(gestures.continues({ at: 100, by: "key", x: 0, y: 0 })).toBe(false);
});

import { expect, test } from "vitest";
import { speakingTime } from "../../tape/cue.ts";
import { shotsFor } from "./shots.ts";

test.each([
  ["as its last sentence starts", "Open the cells, Commander. That was a joke. I make one a year.", 42 / 62],
  ["halfway through its only sentence", "Clockwise will now be known as the other anticlockwise.", 0.5],
])("a line cuts to another shot %s", (_, text, share) => {
  const { opening, closing, cutAt } = shotsFor({ kind: "confusion", text });
  expect(closing).not.toEqual(opening);
  expect(cutAt).toBeCloseTo(share * speakingTime(text));
});

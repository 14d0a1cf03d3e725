import { expect, test } from "vitest";
import { shapeOf } from "./shape.ts";

test.each([
  [360, 560, "upright"],
  [390, 664, "upright"],
  [667, 331, "sideways"],
  [844, 340, "sideways"],
  [820, 1106, "tall"],
  [1366, 650, "wide"],
  [1920, 1080, "wide"],
])("a window of %i x %i is %s", (width, height, shape) => {
  expect(shapeOf(width, height)).toBe(shape);
});

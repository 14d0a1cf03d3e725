import { expect, test } from "vitest";
import { gridOf } from "./geometry.ts";

test("spaces side by side leave room for their names", () => {
  expect(gridOf(13, { width: 352, height: 208 }).columns).toBe(4);
});

test("the largest board's spaces can be touched on the smallest screen", () => {
  const { columns, unit } = gridOf(25, { width: 343, height: 231 });
  expect(Math.min(unit, 231 / Math.ceil(25 / columns))).toBeGreaterThanOrEqual(44);
});

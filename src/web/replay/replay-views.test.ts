import { expect, test } from "vitest";
import { range } from "../../engine/lists.ts";
import { patchBetween } from "../../engine/patch.ts";
import { ReplayViews } from "./replay-views.ts";

test.each([1, 200, 201, 1003])("each view of %i steps is found, in any order", (count) => {
  const views = range(count).map((step) => ({ step, hands: [range(step % 5), [step % 7]] }));
  const steps = views.map((view, step) => ({ viewPatch: patchBetween(views[step - 1] ?? null, view) }));
  const found = new ReplayViews(steps);
  const backwards = range(count).reverse();
  expect(backwards.map((step) => found.at(step))).toEqual(views.toReversed());
});

import { expect, test } from "vitest";
import { examiner } from "../../../../bench/fit/shots.ts";
import { quickChance } from "../../../engine/chance.ts";
import { PIECES } from "../rules/position.testkit.ts";
import FITTED from "./shot-model.json" with { type: "json" };

test("the model foresees most of what real shots do; if not, fit it again", async () => {
  const [sameSlot, falls] = (await examiner(PIECES, 80, quickChance(2)))(FITTED);
  expect(sameSlot).toBeGreaterThan(0.8);
  expect(falls).toBeGreaterThan(0.55);
});

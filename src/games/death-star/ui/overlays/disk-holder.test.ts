import { expect, test } from "vitest";
import { position } from "../../rules/position.testkit.ts";
import { diskHolder, isSharedCombat } from "./disk-holder.ts";

const combat = { kind: "duel", seat: 1, rebel: 0, picked: null, then: [], chain: 0 };

test("on a shared device, the fighter whose timer ends first holds the disk first", () => {
  const { rules, state } = position({ pace: "race", pupil: 1, choices: [combat] });
  expect(rules.clock.deadline(state, 1)).toBeLessThan(rules.clock.deadline(state, 0));
  expect(diskHolder(combat, [0, 1])).toBe(1);
  expect(diskHolder({ ...combat, picked: 1 }, [0, 1])).toBe(0);
});

test("a device holds the disk only for a fighter of its own who has yet to pick", () => {
  expect(diskHolder(combat, [0, 2])).toBe(0);
  expect(diskHolder({ ...combat, picked: 0 }, [0, 2])).toBeUndefined();
});

test("a device hides picks only during a combat between two of its own seats", () => {
  expect(isSharedCombat({ choices: [combat] }, [0, 1])).toBe(true);
  expect(isSharedCombat({ choices: [combat] }, [0, 2])).toBe(false);
  expect(isSharedCombat({ choices: [] }, [0, 1])).toBe(false);
});

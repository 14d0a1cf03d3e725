import { expect, test } from "vitest";
import { BEATS_IN_COUNT, stagedCombat } from "./staged-combat.ts";

const fighters = { pupil: 0, rebel: 1 };
const choice = { kind: "duel", seat: 0, rebel: 1, picked: 0 };
const fought = { type: "duel-fought", ...fighters, moves: ["force", "dodge"], winner: 0 };
const offered = (seat, type) => [{ seat, moves: [{ action: { type } }] }];

test.each([0, 1, 2])("at beat %i of the count, the stage has neither the picks nor the winner", (beat) => {
  expect(stagedCombat({ choices: [] }, fought, beat, [])).toEqual({ phase: "counting", ...fighters, beat });
});

test("after the count the picks are revealed, even if a draw has already asked for more", () => {
  const { moves, winner } = fought;
  const staged = stagedCombat({ choices: [choice] }, fought, BEATS_IN_COUNT, offered(1, "pick"));
  expect(staged).toEqual({ phase: "revealed", ...fighters, moves, winner });
});

test("the stage is up from the attack until the last pick, and not otherwise", () => {
  expect(stagedCombat({ choices: [] }, { type: "duel-began", ...fighters }, 0, []).phase).toBe("picking");
  expect(stagedCombat({ choices: [choice] }, null, 0, []).phase).toBe("picking");
  expect(stagedCombat({ choices: [] }, null, 0, [])).toBeNull();
});

test("the stage gives way to an onlooker's move, but not to their roll or to the winner's prize", () => {
  const isShown = (seats) => stagedCombat({ choices: [] }, fought, 0, seats) !== null;
  expect([offered(2, "move"), offered(2, "roll"), offered(0, "take")].map(isShown)).toEqual([
    false,
    true,
    true,
  ]);
});

import { describe, expect, test } from "vitest";
import { loadGame } from "../../../engine/load.ts";
import { Match } from "../../../engine/match.ts";
import { avatar } from "../index.ts";
import { BUILT_IN, facing } from "./position.testkit.ts";

async function opening(options) {
  const { warriors, teamGoal } = new Match(await loadGame(avatar, BUILT_IN, 3, options)).view(null);
  return { points: warriors.map(({ points }) => points), teamGoal };
}

test("house rules are off unless asked for", async () => {
  expect(await opening({})).toEqual({ points: [0, 0, 0], teamGoal: null });
});

test("a head start gives its seat points to begin with", async () => {
  expect((await opening({ headStart: "0,2,0" })).points).toEqual([0, 2, 0]);
});

describe("playing together", () => {
  const together = (tokens, given) => facing(tokens, { teamGoal: 20, ...given });

  test("the team has a goal, and one player's eighth point wins nothing", async () => {
    expect((await opening({ together: true })).teamGoal).toBeGreaterThan(8);
    expect(together(1, { points: [7, 0], rolls: ["explosion"] }).play("battle").state.outcome).toBeNull();
  });

  test("everyone wins when their points add up to the goal", () => {
    const game = together(1, { points: [4, 15], rolls: ["explosion"] }).play("battle");
    expect(game.state.outcome).toEqual({ winners: [0, 1], ending: "points" });
  });

  test("everyone loses when the Tree falls", () => {
    const game = together(3, { points: [9, 1], destruction: 5, rolls: ["rda"] }).play("battle");
    expect(game.state.outcome).toEqual({ winners: [], ending: "tree-destroyed" });
  });

  test("the last player left fights on alone", () => {
    const game = together(0, {});
    game.rules.resign(game.state, 0, game.step);
    expect(game.state).toMatchObject({ outcome: null, active: 1 });
    game.rules.resign(game.state, 1, game.step);
    expect(game.state.outcome).toEqual({ winners: [], ending: "resigned" });
  });
});

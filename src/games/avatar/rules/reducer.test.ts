import { test } from "vitest";
import { loadGame } from "../../../engine/load.ts";
import { playGames } from "../../../lab/simulate.ts";
import { expectEventsToReachViews } from "../../reducer.testkit.ts";
import { avatar } from "../index.ts";
import { BUILT_IN } from "./position.testkit.ts";
import { viewAfter } from "./view.ts";

/** Leaves out what no event announces. Deeds mean nothing once the last Avatar card is done. */
function announced(view) {
  const warriors = view.warriors.map((each) => (view.challenge === null ? { ...each, deeds: null } : each));
  return { ...view, warriors, phase: null, pending: null, discards: null };
}

test("a step's events, shown one by one, lead to the view that the step ends with", async () => {
  const loaded = await loadGame(avatar, BUILT_IN, 4);
  for (const match of playGames({ loaded, games: 12, seed: 1, bots: ["random"] })) {
    expectEventsToReachViews(match, viewAfter, announced);
  }
});

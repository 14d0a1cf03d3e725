import { test } from "vitest";
import { builtInEdition } from "../../../editions/folder.ts";
import { loadGame } from "../../../engine/load.ts";
import { playOut } from "../../matches.testkit.ts";
import { expectEventsToReachViews } from "../../reducer.testkit.ts";
import { deathStar } from "../index.ts";
import { viewAfter } from "./view.ts";

const SET_BY_THE_RULES = [
  ...["turn", "turns", "holder", "ahead", "choices", "chains", "effectCount", "raids"],
  ...["asked", "elapsed", "fit", "tapeLength", "zero", "outcome", "ownPick"],
];

/** Leaves out what no event announces. That includes who has let a clip go by. */
function announced(view) {
  const fields = Object.entries(view).filter(([field]) => !SET_BY_THE_RULES.includes(field));
  const clips = view.clips.map(({ symbol, until }) => ({ symbol, until }));
  return { ...Object.fromEntries(fields), clips, turnSeat: view.turn.seat };
}

test.each(["relaxed", "race"])(
  "a step's events, shown one by one, lead to the view that the step ends with (%s)",
  async (pace) => {
    const loaded = await loadGame(deathStar, builtInEdition("death-star"), 4, { pace });
    expectEventsToReachViews(playOut(loaded, "medium", 1), viewAfter, announced);
  },
);

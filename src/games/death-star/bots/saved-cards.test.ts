import { expect, test } from "vitest";
import { builtInEdition } from "../../../editions/folder.ts";
import { readEdition } from "../edition/read.ts";
import { initialPublicState } from "../rules/setup.ts";
import { stationOf } from "../rules/station.ts";
import { withoutSavedCards } from "./saved-cards.ts";

const station = stationOf(readEdition(builtInEdition("death-star")).pieces);

test.each([
  ["keeps a move while it has time in hand", "Running Jump", { elapsed: 0 }, false],
  ["spends a move when it is behind", "Running Jump", { elapsed: 450_000 }, true],
  ["spends a card that finds keys while it lacks them", "Master Codes", { elapsed: 0 }, true],
  ["keeps a hindrance for the race", "False Orders", { elapsed: 450_000 }, false],
  ["keeps nothing after the alarm", "False Orders", { elapsed: 500_000, innerOpen: true }, true],
])("hard %s", (_what, card, overrides, isPlayed) => {
  const state = { ...initialPublicState(station, [0, 1], 0), tapeLength: 700_000, ...overrides };
  expect(withoutSavedCards({ state, station, timed: false }, 0, [{ type: "play", card }]).length > 0).toBe(
    isPlayed,
  );
});

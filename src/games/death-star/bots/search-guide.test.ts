import { expect, test } from "vitest";
import { quickChance } from "../../../engine/chance.ts";
import { sum } from "../../../engine/lists.ts";
import { planted, plugged, position } from "../rules/position.testkit.ts";
import { quietSample } from "./quiet-sample.ts";
import { guideFor } from "./search-guide.ts";

const KEYS = ["Red Key", "Blue Key"];
const READY = { ...plugged, planted: planted(3), cards: KEYS, figure: "outer-40" };

/** Seat 0 as given, beside a rival who is ready for the alarm, with this much of the tape run. */
function at(run, seat, overrides) {
  const rival = { ...READY, droid: "terminal-2", cards: ["Blue Key", "Gold Key"], figure: "outer-12" };
  const game = position({
    seats: [{ ...READY, ...seat }, rival],
    pupil: 2,
    innerOpen: run > 0.68,
    ...overrides,
  });
  game.state.elapsed = run * game.state.tapeLength;
  return game;
}

const chancesIn = ({ rules, state }) =>
  guideFor(rules, { pace: rules.clock ? "race" : "relaxed" }).winChances(state);

test.each([
  ["an explosive to plant again", { planted: planted(2) }],
  ["a missing key", { cards: ["Red Key"] }],
  ["a cell", { figure: "block-c", detained: true }],
  ["two turns to miss", { misses: 2 }],
])("after the alarm, %s lowers a Rebel's chance", (_what, setback) => {
  expect(chancesIn(at(0.72, setback))[0]).toBeLessThan(chancesIn(at(0.72, {}))[0]);
});

test("the Pupil's chance grows as the tape runs out, and all chances sum to 1", () => {
  const [early, late] = [0.7, 0.95].map((run) => chancesIn(at(run, {})));
  expect(early[2]).toBeLessThan(0.4);
  expect(late[2]).toBeGreaterThan(0.9);
  expect(sum(late)).toBeCloseTo(1);
});

test("a Rebel who has only to stop the tape has won", () => {
  expect(chancesIn(at(0.9, { planted: planted(6) }, { pace: "race" }))).toEqual([1, 0, 0]);
});

test.each([
  ["keeps a move while it waits for the alarm", 0.58, "decline"],
  ["spends it in the race", 0.8, "play"],
])("hard %s", (_what, run, type) => {
  const clips = [{ symbol: "sun", until: null, declined: [] }];
  const { rules, state } = at(run, { cards: [...KEYS, "Running Jump"] }, { clips });
  const decision = { state, seat: 0, actions: rules.legalActions(state, 0), chance: quickChance(1) };
  expect(guideFor(rules, { pace: "relaxed" }).rolloutAction(decision).type).toBe(type);
});

test("hard keeps a card that holds up a rival, as long as everyone waits for the alarm anyway", () => {
  const clips = [{ symbol: "comet", until: null, declined: [] }];
  const { rules, state } = at(0.66, { cards: [...KEYS, "False Orders"] }, { clips });
  const decision = { state, seat: 0, actions: rules.legalActions(state, 0), chance: quickChance(1) };
  expect(guideFor(rules, { pace: "relaxed" }).rolloutAction(decision).type).toBe("decline");
});

test("the search's sample has the same view, and the cards that nobody holds", () => {
  const { rules, state } = at(0.5, {});
  const view = rules.view(state, 0);
  const [quiet, full] = [
    quietSample(rules.pieces, view, quickChance(1)),
    rules.sampleState(view, quickChance(1)),
  ];
  expect(rules.view(quiet, 0)).toEqual(view);
  expect(quiet.dataDeck.toSorted()).toEqual(full.dataDeck.toSorted());
});

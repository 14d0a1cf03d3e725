import { describe, expect, test } from "vitest";
import { loadGame } from "./load.ts";
import { Match } from "./match.ts";
import { readRecord } from "./record.ts";
import { mapRecordSteps } from "./record-steps.ts";
import { RunawayStepError } from "./referee.ts";
import { CUE_EVERY, tally } from "./tally.testkit.ts";
import { verifyRecord } from "./verify.ts";

async function matchAfter(moves, options = {}, seed = 1) {
  const match = new Match(await loadGame(tally, { step: "1" }, 2, options), { seed });
  for (const type of moves) match.act(0, { type });
  return match;
}

test.each([
  [1, { type: "add" }, "It is not your turn."],
  [2, { type: "add" }, "There is no seat 2"],
  [0, { type: "fly" }, "That is not a move in Tally (type:"],
  [0, null, "That is not a move in Tally"],
])("seat %i is refused %j, and nothing changes", async (seat, action, message) => {
  const match = await matchAfter([]);
  expect(() => match.act(seat, action)).toThrow(message);
  expect(match.history).toHaveLength(1);
});

test("a rule that throws leaves the match as it was", async () => {
  const match = await matchAfter([]);
  match.loaded.rules.apply = (state) => {
    state.scores[0] = 9;
    throw new Error("a fault");
  };
  expect(() => match.act(0, { type: "add" })).toThrow("a fault");
  expect(match.view(0).scores).toEqual([0, 0]);
});

test.each([
  ["tells everyone", (step) => step.emit({ type: "did" })],
  ["tells secrets", (step) => step.emitSecret(0, { type: "peeked" }, { type: "peeked" })],
])("a rule that %s without end is stopped, and leaves the match as it was", async (_, tell) => {
  const match = await matchAfter([]);
  match.loaded.rules.apply = (state, _seat, _action, step) => {
    state.scores[0] = 9;
    for (;;) tell(step);
  };
  expect(() => match.act(0, { type: "add" })).toThrow(RunawayStepError);
  expect(() => match.act(0, { type: "add" })).toThrow("more than 10,000 events");
  expect(match.view(0).scores).toEqual([0, 0]);
});

test("a seed fixes the game, and no seed leaves it to chance", async () => {
  const secretWith = async (seed) => new Match((await matchAfter([])).loaded, { seed }).view(0).secret;
  expect(await secretWith("a")).toBe(await secretWith("a"));
  expect(await secretWith("a")).not.toBe(await secretWith("b"));
  expect(await secretWith(undefined)).not.toBe(await secretWith(undefined));
});

test("a secret event reaches one seat, and its public form the rest", async () => {
  const match = await matchAfter(["peek"]);
  expect(match.events(0)).toEqual([{ type: "peeked", secret: match.view(0).secret }]);
  expect([match.events(1), match.events(null)]).toEqual([[{ type: "peeked" }], [{ type: "peeked" }]]);
});

test("cues apply at their own times, each once", async () => {
  const match = await matchAfter([], { race: true });
  match.advanceTo(2.5 * CUE_EVERY);
  match.advanceTo(2.9 * CUE_EVERY);
  expect(match.events(null).map(({ at }) => at)).toEqual([CUE_EVERY, 2 * CUE_EVERY]);
});

describe("undo", () => {
  test.each(["roll", "peek"])("goes back through plain moves, as far as a %s", async (barrier) => {
    const match = await matchAfter([barrier]);
    const before = match.view(0);
    for (const type of ["add", "add"]) match.act(0, { type });
    match.undo(0);
    match.undo(0);
    expect(match.view(0)).toEqual(before);
    expect(() => match.undo(0)).toThrow("cannot go back past a roll");
  });

  test("stops at another player's action", async () => {
    const match = await matchAfter(["add"]);
    match.act(1, { type: "wave" });
    expect(() => match.undo(0)).toThrow("another player's move");
  });

  test("is refused while a wall clock runs", async () => {
    const match = await matchAfter(["add"], { race: true });
    expect(() => match.undo(0)).toThrow("no undo while the clock runs");
  });
});

describe("a record", () => {
  const saved = async (change = () => undefined) => {
    const match = await matchAfter(["roll", "add"]);
    match.undo(0);
    match.resign(1);
    const record = match.record();
    change(record);
    return { loaded: match.loaded, text: JSON.stringify(record) };
  };

  test("reads back whole, and verifies", async () => {
    const { loaded, text } = await saved();
    const record = readRecord(text);
    expect({ ...record, steps: [...record.steps] }).toEqual(JSON.parse(text));
    expect(() => verifyRecord(loaded, readRecord(text))).not.toThrow();
  });

  test.each([
    ["a changed state", (record) => (record.steps[2].patch[0].value = 7), "Step 2 of this record differs"],
    ["a changed outcome", (record) => (record.outcome.winners = [1]), "outcome differs"],
    ["an illegal move", (record) => (record.steps[1].input.seat = 1), "Step 1 is against the rules"],
    ["other rules", (record) => (record.rulesVersion = 9), "from rules version 9"],
  ])("with %s does not verify", async (_what, change, message) => {
    const { loaded, text } = await saved(change);
    expect(() => verifyRecord(loaded, readRecord(text))).toThrow(message);
  });

  test.each([
    ["is newer", (record) => (record.format = 2), "format 2. Update Gamenight"],
    ["lacks its steps", (record) => delete record.steps, "damaged (steps:"],
    ["reaches for a prototype", (record) => (record.steps[0].patch[0].path = "/__proto__/x"), "prototype"],
    [
      "has a patch that does not fit",
      (record) => (record.steps[2].patch[0].path = "/a/b"),
      "step 2 does not fit",
    ],
    ["has a newer state", (record) => (record.stateVersion = 2), "saved in format 2"],
  ])("that %s is refused", async (_what, change, message) => {
    const { text } = await saved(change);
    expect(() => [...mapRecordSteps(tally, readRecord(text), () => null)]).toThrow(message);
  });

  test("that is cut short or foreign is called so", async () => {
    const { text } = await saved();
    expect(() => readRecord(text.slice(0, -20))).toThrow("cut short");
    for (const foreign of ["", "1. e4 e5", "[]", "null"]) {
      expect(() => readRecord(foreign)).toThrow("not a Gamenight record");
    }
  });
});

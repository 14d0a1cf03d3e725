import { expect, test } from "vitest";
import { cue, edition, position } from "../rules/position.testkit.ts";
import { stationOf } from "../rules/station.ts";
import { earlyRollPrompt, guidance } from "./prompts.ts";
import { inWords } from "./in-words.ts";

const station = stationOf(edition.pieces);
const players = ["Ana", "Ben", "Cy"].map((name) => ({ name, bot: false }));
const guidanceFor = (game, events) => guidance({ state: game.state, station, timed: true }, 0, events);
const line = (text, seat) => ({ type: "interrupted", kind: "address", text, symbol: null, seat });
const MEANWHILE = [
  ["a line to the table", line("Silence.", null)],
  ["a line to the same player", line("I see you.", 0)],
  ["the next player's early roll", { type: "rolled", seat: 1, face: 2, passedTo: 2 }],
];

test.each(MEANWHILE)("the card behind a choice is still given after %s", (_, event) => {
  const game = position({ pace: "race" }).order(0, "may move 4");
  const played = { type: "card-played", seat: 0, card: "Service Lift", half: "outer", held: false };
  expect(guidanceFor(game, [played, event])).toBe("Service Lift: You may move 4.");
});

test.each(MEANWHILE)("the order behind a choice is still given after %s", (_, event) => {
  const game = position({ pace: "race" }).order(0, "may move 4");
  expect(guidanceFor(game, [line("Move four.", 0), event])).toBe("“Move four.”");
});

test("a card from an earlier turn is not given as the reason", () => {
  const game = position({ pace: "race" }).order(0, "may move 4");
  const played = { type: "card-played", seat: 0, card: "All Clear", half: "outer", held: false };
  const began = { type: "turn-began", seat: 1, detained: false };
  expect(guidanceFor(game, [played, began, line("Move four.", 0)])).toBe("“Move four.”");
});

test("a person who may roll early is told so, by name on a shared device", () => {
  expect(earlyRollPrompt(players, 1, 1)).toBe("You are next: roll now");
  expect(earlyRollPrompt(players, 1, null)).toBe("Ben: roll now");
});

test("the board in words gives the time left now, not at the last move", () => {
  const { state } = position({ pace: "race", cues: [cue("confusion")] });
  const context = { pieces: edition.pieces, options: { pace: "race" }, players };
  const [tape] = inWords(state, context, state.tapeLength * 0.75);
  expect(tape.sentences).toContain("About 15 minutes of 60 left on the tape.");
});

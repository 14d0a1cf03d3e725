import { expect, test } from "vitest";
import { builtInEdition } from "../../../editions/folder.ts";
import { quickChance } from "../../../engine/chance.ts";
import { loadGame } from "../../../engine/load.ts";
import { simulate } from "../../../lab/simulate.ts";
import { deathStar } from "../index.ts";
import { edition, planted, plugged, position } from "../rules/position.testkit.ts";
import { stationOf } from "../rules/station.ts";
import { bot } from "./bot.ts";
import { hint } from "./hints.ts";

const STATION = stationOf(edition.pieces);

function promptFor({ rules, state }, seat = 0) {
  const mustAct = rules.waitingOn(state).includes(seat);
  const actions = rules.legalActions(state, seat);
  return { seat, view: rules.view(state, seat), actions, mustAct, chance: quickChance(1) };
}

function choice(game, seat = 0, level = "medium") {
  const pace = game.rules.clock ? "race" : "relaxed";
  return bot(level, game.rules, { pace }, 24).choose(promptFor(game, seat));
}

/** The space outside a room's door. */
const outside = (room) => STATION.door(STATION.place(room)).id;
const nearFirstTarget = () => position({ seats: [{ figure: outside("tractor"), ...plugged }] }).rolled(3);

test.each(["medium", "hard"])("%s enters the room where its next explosive belongs", (level) => {
  expect(choice(nearFirstTarget(), 0, level)).toEqual({ type: "move", piece: "figure", to: "tractor" });
});

test("a hint is that move, and says why", () => {
  const game = nearFirstTarget();
  expect(hint(promptFor(game), game.rules, { pace: "relaxed" }, 24)).toEqual({
    action: { type: "move", piece: "figure", to: "tractor" },
    why: "Your next explosive belongs there.",
  });
});

test("it takes a key that its mission needs, and not another", () => {
  const game = position({ seats: [{}, { cards: ["Gold Key", "Red Key"] }] }).order(0, "take a card");
  expect(choice(game)).toEqual({ type: "take", from: 1, card: "Red Key" });
});

test("it gives up a key that its mission does not need", () => {
  const game = position({ seats: [{ cards: ["Red Key", "Gold Key", "Blue Key"] }] }).order(
    0,
    "discard a card",
  );
  expect(choice(game)).toEqual({ type: "discard", card: "Gold Key" });
});

test("it stops the tape at once, even out of turn", () => {
  const game = position({ pace: "race", seats: [{}, { planted: planted(6) }] });
  expect(choice(game, 1)).toEqual({ type: "stop-tape" });
});

test("it does not roll early", () => {
  const game = position({ pace: "race" }).rolled(3);
  expect(game.actions(1)).toEqual([{ type: "roll" }]);
  expect(choice(game, 1)).toBeNull();
});

test("as the Pupil, it lands on a Rebel when it can", () => {
  const start = STATION.place(outside("tractor"));
  const prey = STATION.along(start, -2).id;
  const game = position({ pupil: 0, seats: [{ figure: start.id }, { figure: prey }] }).rolled(2);
  expect(choice(game)).toEqual({ type: "move", piece: "figure", to: prey });
});

test("medium beats random play", async () => {
  const loaded = await loadGame(deathStar, builtInEdition("death-star"), 3, { pace: "relaxed" });
  const { winsByBot } = simulate({ loaded, games: 6, seed: 1, bots: ["medium", "random", "random"] });
  expect(winsByBot.medium).toBeGreaterThan(3);
});

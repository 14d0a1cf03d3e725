import { describe, expect, test } from "vitest";
import { botsOf, playNextStep } from "../../../bots/autoplay.ts";
import { builtInEdition } from "../../../editions/folder.ts";
import { quickChance } from "../../../engine/chance.ts";
import { loadGame } from "../../../engine/load.ts";
import { Match } from "../../../engine/match.ts";
import { deathStar } from "../index.ts";
import { describe as inWords } from "../text/log.ts";
import { cue, edition, position } from "./position.testkit.ts";

async function match(options, bots = [null, "medium", "medium"], seed = 1) {
  return new Match(await loadGame(deathStar, builtInEdition("death-star"), 3, options), { seed, bots });
}

describe("the start", () => {
  test("Rebels start in the Docking Bay with different missions, Droids in repair, the trooper at home", async () => {
    const { players, trooper } = (await match({})).view(null);
    expect(new Set(players.map(({ mission }) => mission)).size).toBe(3);
    for (const player of players)
      expect(player).toMatchObject({ figure: "docking", droid: "repair", dark: 0, cards: [] });
    expect(trooper).toBe("barracks");
  });

  test("chance picks who starts", async () => {
    const games = await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map((seed) => match({}, undefined, seed)));
    expect(new Set(games.map((game) => game.view(null).holder)).size).toBeGreaterThan(1);
  });

  test("nobody moves before the Progress Screen, and the introduction can be skipped", async () => {
    const [heard, skipped] = [await match({}), await match({})];
    const kinds = (game) => game.events(null).flatMap((event) => event.kind ?? []);
    expect(() => heard.act(0, { type: "roll" })).toThrow("Wait for the Progress Screen.");
    heard.advanceTo(heard.view(null).zero);
    skipped.act(0, { type: "skip-intro" });
    expect([kinds(heard), kinds(skipped)]).toEqual([["intro", "intro", "intro", "start"], ["start"]]);
  });
});

describe("Lord Vader", () => {
  test("he addresses whoever holds the die, who may answer, with no penalty for silence", () => {
    const cues = [cue("address", { who: "holder" })];
    const game = position({ pace: "race", seats: [{ figure: "outer-16" }], cues })
      .roll(5)
      .runTo(1);
    expect(game.refusal(0, { type: "answer" })).toBe("Lord Vader is not speaking to you.");
    expect(game.waitingOn()).toEqual([0]);
    expect(game.act(1, { type: "answer" }).state.addressed).toBeNull();
  });

  test("when standings are level, the search for the one he means starts at the die and goes round", () => {
    const seats = [{ cards: ["Red Key"] }, {}, { cards: ["Old Friend"] }];
    const cues = [cue("standing", { who: "richest", effect: "gain 2 dark points" })];
    expect(
      position({ seats, cues })
        .roll(1)
        .players.map(({ dark }) => dark),
    ).toEqual([0, 0, 2]);
  });

  test.each(["codes", "rotate", "pupil-rotate"])("every %s line turns the core one stage", (kind) => {
    for (const line of edition.lines.filter((each) => each.kind === kind)) {
      expect(position({ pupil: 2, cues: [{ ...cue(kind), ...line }] }).roll(1).state.rotation).toBe(1);
    }
  });

  test("an order to a Pupil who is not there does nothing", () => {
    const game = position({ cues: [cue("pupil-rotate", { who: "pupil", effect: "rotate" })] }).roll(1);
    expect([game.state.rotation, game.waitingOn()]).toEqual([0, [1]]);
  });

  test("a cue in the middle of a turn changes where the roll can go", () => {
    const cues = [cue("address", { who: "leader", effect: "for everyone; move back 3" })];
    const game = position({ pace: "race", seats: [{ figure: "outer-19" }], cues }).roll(2);
    expect(game.runTo(1).reach()).toEqual(["gravity", "outer-18"]);
  });
});

describe("Memory Bank cards", () => {
  const play = { type: "play", card: "Stolen Plans" };
  const cues = [cue("memory", { symbol: "comet" })];
  const holder = { cards: ["Stolen Plans", "Stolen Plans", "Old Friend"] };

  test("any number are played out of turn while their symbol shows, and go under the deck", () => {
    const game = position({ pace: "race", seats: [{}, holder], cues }).runTo(1);
    expect(game.refusal(1, { type: "play", card: "Old Friend" })).toMatch(
      /The sun symbol is not on the screen/,
    );
    game.act(1, play).act(1, play);
    expect([game.state.dataDeck.slice(2), game.waitingOn()]).toEqual([["Stolen Plans", "Stolen Plans"], [0]]);
  });

  test("once the symbol has gone, the card is refused and kept", () => {
    const game = position({ pace: "race", seats: [{}, holder], cues }).runTo(15_001);
    expect(game.refusal(1, play)).toBe(
      "The comet symbol is not on the screen. You keep the card until it shows again.",
    );
    expect(game.players[1].cards).toHaveLength(3);
  });

  test("without a clock, a clip waits until every holder has played or declined", () => {
    const game = position({ seats: [{}, { cards: ["Stolen Plans"] }, holder], cues }).roll(1);
    expect(game.waitingOn()).toEqual([1, 2]);
    expect(game.act(2, { type: "decline" }).refusal(2, play)).toMatch(/let this clip go by/);
    expect([game.act(1, play).state.clips, game.state.turn.phase]).toEqual([[], "roll"]);
  });

  test("a card that is drawn and kept is not read out in the log", () => {
    const context = { pieces: edition.pieces, players: [{ name: "Ana" }] };
    expect(inWords({ type: "drew", seat: 0, card: "Wild Key" }, context)).toBe(
      "Ana draws a Data Card and keeps it.",
    );
  });
});

describe("leaving", () => {
  test("a leaver's cards go under the deck, and the last player left wins", () => {
    const game = position({ seats: [{ cards: ["Wild Key"] }] });
    game.resign(0);
    expect([game.state.dataDeck.at(-1), game.waitingOn()]).toEqual(["Wild Key", [1]]);
    game.resign(1);
    expect(game.state.outcome).toEqual({ winners: [2], ending: "resigned" });
  });

  test("a Pupil who leaves is not replaced, and nobody wins if the planet falls", () => {
    const game = position({ pupil: 2, cues: [cue("pupil"), cue("destruction")] });
    game.resign(2);
    expect(game.roll(1).state.outcome).toEqual({ winners: [], ending: "planet-destroyed" });
  });
});

describe("house rules", () => {
  test("a head start wakes one seat's Droid and plants its first explosive", async () => {
    const { players } = (await match({ headStart: [false, true, false] })).view(null);
    expect(players.map(({ droidActive, planted }) => [droidActive, planted[0], planted[1]])).toEqual([
      [false, false, false],
      [true, true, false],
      [false, false, false],
    ]);
  });

  test.each([
    ["anyone", [null, "medium", null], 0],
    ["bot", [null, "medium", null], 1],
    ["bot", [null, null, null], null],
  ])("when %s can turn, at a table of %j, the Pupil is %s", async (pupil, bots, turned) => {
    const { players } = (await match({ pupil }, bots)).view(null);
    const seats = players.map(({ mayTurn }, seat) => ({ mayTurn, dark: 9 - seat }));
    expect(position({ seats, cues: [cue("pupil")] }).roll(1).state.pupil).toBe(turned);
  });
});

describe("pace", () => {
  test("one early roll is allowed, and takes effect only after the move before it", () => {
    const game = position({ pace: "race", seats: [{ figure: "outer-16" }] })
      .roll(5)
      .roll("trooper", 1);
    expect([game.refusal(2, { type: "roll" }), game.state.trooper]).toEqual([
      "It is not your move.",
      "barracks",
    ]);
    expect([game.move("gravity").state.trooper, game.waitingOn()]).toEqual(["outer-26", [2]]);
  });

  test("without a clock nobody rolls ahead, and a missed turn moves the tape too", () => {
    const game = position({ seats: [{ figure: "outer-16" }, { misses: 1 }] }).roll(5);
    expect(game.actions(1)).toEqual([]);
    expect(game.move("gravity").state.elapsed).toBe(12_000);
  });

  test("a race begins by each seat's turn length, and a classic tape lasts an hour", async () => {
    const length = async (options) => (await match(options)).view(null).tapeLength;
    expect((await length({ turnSeconds: 15 })) / (await length({ turnSeconds: 5 }))).toBeCloseTo(17 / 7);
    expect(await length({ pace: "classic" })).toBe(3_600_000);
  });

  test("only a race can be paused, and relaxed has no clock", () => {
    const pausable = (pace) => position({ pace }).rules.clock?.pausable;
    expect(["race", "classic", "relaxed"].map(pausable)).toEqual([true, false, undefined]);
  });

  test("the turn timer is shorter for the Pupil, and its move plants if it can", () => {
    const timer = ({ rules, state }) => [0, 1].map((seat) => rules.clock.deadline(state, seat));
    expect(timer(position({ pace: "race" }))).toEqual([30_000, null]);
    expect(timer(position({ pace: "race", pupil: 0 }))).toEqual([15_000, null]);
    const { rules, state } = position({ pace: "race", seats: [{ figure: "outer-30" }] }).roll(4);
    expect(rules.defaultAction(state, 0, quickChance(1)).to).toBe("tractor");
  });

  test("a classic game finishes, and no view holds a line that has not been heard", async () => {
    const game = await match({ pace: "classic" }, ["medium", "medium", "medium"]);
    const bots = botsOf(game);
    const shown = JSON.stringify([game.view(0), game.loaded.rules.pieces, game.events(0)]);
    expect(game.position.state.tape.filter(({ text }) => shown.includes(text))).toEqual([]);
    while (playNextStep(game, bots));
    expect(game.outcome().ending).toMatch(/destroyed/);
  });
});

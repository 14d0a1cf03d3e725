import { describe, expect, test } from "vitest";
import { cue, plugged, position } from "./position.testkit.ts";

const at = (figure, more = {}) => position({ seats: [{ figure, ...more }] });

describe("landing by the die", () => {
  test("a Rebel with no cards loses nothing to one who lands on them", () => {
    const game = position({ seats: [{ figure: "outer-16" }, { figure: "outer-17" }] }).roll(1);
    expect([game.eventsOf("took"), game.waitingOn()]).toEqual([[], [1]]);
  });

  test.each([
    ["plugged in", plugged, 3, ["Red Key"]],
    ["unplugged", {}, 3, []],
  ])("a Data Space gives a card only to a Rebel whose Droid is plugged in: %s", (_, droid, roll, cards) => {
    const game = at("outer-13", droid).rolled(roll).move("outer-16");
    expect(game.players[0].cards).toEqual(cards);
  });

  test("passing over a Data Space gives nothing", () => {
    expect(at("outer-15", plugged).rolled(2).move("outer-17").players[0].cards).toEqual([]);
  });

  test("a Force Space plays the light half, and the card goes under the deck", () => {
    const game = position({ seats: [{ figure: "outer-13" }], forceDeck: ["Rage", "Foresight"] });
    game.rolled(1).move("outer-14");
    expect([game.players[0].dark, game.state.forceDeck]).toEqual([2, ["Foresight", "Rage"]]);
  });

  test("a Force Card's dark side points are marked at once, before its move is chosen", () => {
    const game = position({ seats: [{ figure: "outer-13" }], forceDeck: ["Rage"] });
    game.rolled(1).move("outer-14");
    expect(game.players[0]).toMatchObject({ figure: "outer-14", dark: 2 });
    expect(game.actions(0)).toContainEqual({ type: "stay" });
  });

  test("a Blank Corridor Space gives nothing, and ends the turn", () => {
    const game = at("outer-16", plugged).rolled(1).move("outer-17");
    expect([game.players[0].cards, game.eventsOf("force-drawn"), game.waitingOn()]).toEqual([[], [], [1]]);
  });

  test("landing on Rebels takes one chosen card from one of them, before the space's own card", () => {
    const others = [
      { figure: "outer-16", cards: ["Gold Key", "Wild Key"] },
      { figure: "outer-16", cards: ["Blue Key"] },
    ];
    const game = position({ seats: [{ figure: "outer-15", ...plugged }, ...others] })
      .rolled(1)
      .move("outer-16");
    expect(game.actions(0).map(({ type }) => type)).toEqual(["take", "take", "take"]);
    game.act(0, { type: "take", from: 1, card: "Wild Key" });
    expect(game.players.map(({ cards }) => cards)).toEqual([
      ["Wild Key", "Red Key"],
      ["Gold Key"],
      ["Blue Key"],
    ]);
  });

  test("a card is taken in a room too, with no Droid plugged in", () => {
    const game = position({ seats: [{ figure: "outer-20" }, { figure: "signals", cards: ["Gold Key"] }] });
    expect(game.rolled(1).move("signals").players[0].cards).toEqual(["Gold Key"]);
  });
});

describe("a move by a card or the tape", () => {
  const victim = (figure) => ({ figure, cards: ["Gold Key"] });

  test.each([
    ["move 2", "outer-14"],
    ["move back 2", "outer-18"],
  ])("%s ends in a landing: a card from the Rebel there, then one from the space", (words, figure) => {
    const game = position({ seats: [{ figure, ...plugged }, victim("outer-16")] }).order(0, words);
    expect(game.players[0]).toMatchObject({ figure: "outer-16", cards: ["Gold Key", "Red Key"] });
  });

  test("the tape's move draws on a Force Space, out of turn too", () => {
    const cues = [cue("address", { who: "holder", effect: "move 1" })];
    const game = position({ seats: [{}, { figure: "outer-13" }], cues }).roll(1);
    expect(game.eventsOf("force-drawn")).toMatchObject([{ seat: 1, card: "Foresight" }]);
  });

  test("the landing comes before the rest of the card", () => {
    const game = at("outer-15", plugged).order(0, "move 1; discard a card");
    expect(game.eventsOf("discarded")).toMatchObject([{ card: "Red Key" }]);
  });

  test("it plants on arriving in the right room", () => {
    expect(at("outer-30").order(0, "move 2").move("tractor").players[0].planted[0]).toBe(true);
  });

  test("staying put is no landing", () => {
    const game = position({ seats: [{ figure: "outer-16", ...plugged }, victim("outer-16")] });
    expect(game.order(0, "may move 2").act(0, { type: "stay" }).players[0].cards).toEqual([]);
  });

  test("being put somewhere is no landing", () => {
    const game = position({ seats: [{}, victim("signals"), victim("outer-22")] }).order(0, "go to signals");
    game.order(0, "may go to any conduit").move("outer-22");
    expect(game.players[0]).toMatchObject({ figure: "outer-22", cards: [] });
  });
});

describe("rolling again", () => {
  /** Seat 0 ends a turn. In the clip that follows, `seat` jumps onto a Force Space and draws Foresight. */
  function drawnBetweenTurns(seat, more = {}) {
    const cards = ["Running Jump"];
    const seats = [0, 1].map((each) => (each === seat ? { figure: "outer-13", cards } : {}));
    const game = position({ seats, cues: [cue("memory", { symbol: "sun" })], ...more }).roll("trooper");
    return game.act(seat, { type: "play", card: "Running Jump" }).move("outer-18");
  }

  test("“roll again” gives another turn to the player whose turn it is", () => {
    expect(at("outer-13").rolled(1).move("outer-14").waitingOn()).toEqual([0]);
  });

  test("it does nothing in another player's turn", () => {
    const game = position().order(1, "roll again").roll("trooper").roll("trooper");
    expect(game.eventsOf("turn-began").map(({ seat }) => seat)).toEqual([1, 2]);
  });

  test.each([
    ["the player who has just finished", 0],
    ["the die's holder", 1],
  ])("it does nothing between turns, for %s", (_, seat) => {
    const game = drawnBetweenTurns(seat).roll("trooper");
    expect(game.eventsOf("thwarted")).toMatchObject([{ seat, obstacle: "out-of-turn" }]);
    expect(game.eventsOf("turn-began").map((event) => event.seat)).toEqual([1, 2]);
  });

  test("drawn between turns, it costs nobody their turn before an announced search", () => {
    const game = drawnBetweenTurns(0, { raids: [{ place: "power-1", turnsLeft: 3 }] }).roll("trooper");
    expect([game.eventsOf("searched"), game.waitingOn()]).toEqual([[], [2]]);
    expect(game.roll("trooper").eventsOf("searched")).toHaveLength(1);
  });
});

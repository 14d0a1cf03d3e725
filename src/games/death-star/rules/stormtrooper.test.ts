import { describe, expect, test } from "vitest";
import { cue, planted, plugged, position } from "./position.testkit.ts";

const prisoner = { figure: "block-a", detained: true };

describe("the Stormtrooper", () => {
  test("his face moves him three; all he lands on go to the next block clockwise; he and the roller stay", () => {
    const seats = [{ figure: "outer-13" }, { figure: "outer-14" }, { figure: "outer-14" }];
    const game = position({ seats, trooper: "outer-11" }).roll("trooper");
    expect(game.players.map(({ figure }) => figure)).toEqual(["outer-13", "block-b", "block-b"]);
    expect(game.players.map(({ detained }) => detained)).toEqual([false, true, true]);
    expect(game.state.trooper).toBe("outer-14");
  });

  test("he leaves a room by its door, and enters none on a roll", () => {
    expect(position({ trooper: "gravity" }).roll("trooper").state.trooper).toBe("outer-19");
  });

  test("landing at a terminal's door unplugs its Droid onto the arrow space, and cards are kept", () => {
    const game = position({ seats: [{ ...plugged, cards: ["Gold Key"] }], trooper: "outer-1" }).roll(
      "trooper",
    );
    expect(game.players[0]).toMatchObject({ droid: "outer-5", cards: ["Gold Key"] });
  });

  test("a visit detains, in the order given, but finds no explosive", () => {
    const game = position({ seats: [{ figure: "tractor", planted: planted(1) }] });
    game.order(1, "send trooper to tractor; send trooper to laser");
    expect(game.players[0]).toMatchObject({ figure: "block-c", planted: planted(1) });
    expect(game.state.trooper).toBe("laser");
  });

  test("a search returns everyone's explosives, even of a Rebel in the room", () => {
    const game = position({ seats: [{ figure: "tractor", planted: planted(3) }, { planted: planted(1) }] });
    game.order(2, "search tractor");
    expect(game.players[0]).toMatchObject({ detained: true, planted: planted(3).with(0, false) });
    expect(game.players[1].planted).toEqual(planted(0));
  });

  test("a Rebel caught inside goes down the nearest tower to a block, and he walks out by a tower", () => {
    const game = position({ seats: [{}, { figure: "power-2" }] }).order(0, "search power-2");
    expect(game.players[1].figure).toBe("block-b");
    expect(game.order(0, "advance trooper 6").state.trooper).toBe("outer-16");
  });

  test("he counts a tower as one space, as players do, and detains a Rebel who stands on it", () => {
    const game = position({ seats: [{}, { figure: "tower-2" }], trooper: "inner-5" }).roll("trooper");
    expect([game.state.trooper, game.eventsOf("detained")]).toEqual([
      "tower-2",
      [{ type: "detained", seat: 1 }],
    ]);
    expect(position({ trooper: "inner-6" }).roll("trooper").state.trooper).toBe("outer-15");
  });

  test("an extra roll does not use up the warning of a search", () => {
    const game = position().order(0, "search power-1 next round; roll again").roll(1).order(0, "roll again");
    expect(game.rolled(2).move("outer-5").rolled(2).move("outer-7").roll(1).eventsOf("searched")).toEqual([]);
  });

  test("an announced search waits until everyone has had a turn", () => {
    const game = position({ seats: [{ planted: planted(4) }] }).order(0, "search power-1 next round");
    expect(game.roll(1).roll(1).roll(1).players[0].planted[3]).toBe(true);
    expect(game.rolled(2).move("outer-5").players[0].planted[3]).toBe(false);
  });
});

describe("detention", () => {
  test("a prisoner can be addressed, and can answer although their turn was passed for them", () => {
    const game = position({ seats: [{}, prisoner], cues: [cue("address", { who: "holder" })] }).roll(1);
    expect([game.waitingOn(), game.actions(1)]).toEqual([[2], [{ type: "answer" }]]);
  });

  test("a prisoner who keeps an escape card presses once, or against a clock not at all", () => {
    const seats = [{}, { ...prisoner, cards: ["Detention Block Escape"] }];
    expect(position({ seats }).roll(1).roll(2).waitingOn()).toEqual([2]);
    expect(position({ seats, pace: "race" }).roll(1).runTo(2000).waitingOn()).toEqual([2]);
  });

  test("a prisoner may move a Droid or nothing, and no roll frees them", () => {
    const game = position({ seats: [{ ...prisoner, droid: "outer-13", droidActive: true }] }).roll(2);
    expect(game.actions(0)).toEqual([{ type: "move", piece: "droid", to: "outer-15" }, { type: "stay" }]);
    expect(game.whyNot("outer-14")).toMatch(/You are detained/);
  });

  test("a prisoner with nothing to move is rolled for, and that roll can move the Stormtrooper", () => {
    const game = position({ seats: [{}, prisoner], trooper: "outer-20" });
    game.rolls.push(0, 5);
    game.act(0, { type: "roll" });
    expect([game.state.trooper, game.waitingOn()]).toEqual(["outer-23", [2]]);
  });

  test("the escape frees those held at that moment, who leave by their own roll; it cannot be saved up", () => {
    const game = position({ seats: [{}, prisoner, {}], cues: [cue("escape")] }).roll(1);
    game.order(2, "be detained");
    expect(game.players[1]).toMatchObject({ figure: "block-a", detained: false });
    expect(game.players[2].detained).toBe(true);
    expect(game.roll(1).players[1].figure).toBe("outer-13");
  });

  test("an escape card is played at any time while detained, costs no turn, and goes under the deck", () => {
    const card = "Detention Block Escape";
    const game = position({ seats: [{ cards: [card] }, { ...prisoner, cards: [card] }] });
    expect(game.refusal(0, { type: "play", card })).toMatch(/not detained, so you keep the card/);
    game.act(1, { type: "play", card });
    expect([game.players[1].detained, game.state.dataDeck.at(-1), game.waitingOn()]).toEqual([
      false,
      card,
      [0],
    ]);
  });

  test("a card cannot move a prisoner, and says so", () => {
    const game = position({ seats: [{}, prisoner] }).order(1, "may move 3; gain 1 dark point");
    expect(game.eventsOf("thwarted")).toMatchObject([{ seat: 1, obstacle: "detained" }]);
    expect(game.players[1]).toMatchObject({ figure: "block-a", dark: 1 });
  });
});

describe("the game never sticks", () => {
  test("with everyone detained and no clock, the tape runs on to the next escape", () => {
    const game = position({
      seats: [prisoner, prisoner, prisoner],
      cues: [cue("escape", { at: 60_000 })],
    }).roll(1);
    expect([game.state.elapsed, game.eventsOf("freed").length, game.waitingOn()]).toEqual([60_000, 3, [1]]);
  });

  test("with everyone detained and a clock, turns pass by themselves until the escape", () => {
    const seats = [prisoner, prisoner, prisoner];
    const game = position({ seats, pace: "race", cues: [cue("escape", { at: 60_000 })] }).roll(1);
    expect(game.runTo(59_000).waitingOn()).toEqual([]);
    expect(game.runTo(65_000).waitingOn()).toHaveLength(1);
  });

  test("with everyone detained for good, the planet falls", () => {
    const game = position({ seats: [prisoner, prisoner, prisoner] }).roll(1);
    expect(game.state.outcome).toEqual({ winners: [], ending: "planet-destroyed" });
  });

  test.each(["outer-16", "outer-14"])("with both decks empty, landing on %s draws nothing", (space) => {
    const game = position({ seats: [{ figure: "outer-13", ...plugged }], dataDeck: [], forceDeck: [] });
    game.rolled(space === "outer-16" ? 3 : 1).move(space);
    expect([game.eventsOf("thwarted")[0].obstacle, game.waitingOn()]).toEqual(["no-cards", [1]]);
  });

  test("with pieces on every starting spot and door, Rebel and Droid can still leave", () => {
    const seats = [{ droidActive: true }, { figure: "outer-3", droid: "outer-6" }, { figure: "repair" }];
    const game = position({ seats, trooper: "outer-3" }).rolled(1);
    expect([game.reach(), game.reach("droid")]).toEqual([["outer-3"], ["outer-6"]]);
  });
});

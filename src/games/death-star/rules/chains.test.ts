import { describe, expect, test } from "vitest";
import { EFFECTS_A_TURN } from "./chains.ts";
import { cue, editionWith, plugged, position } from "./position.testkit.ts";

const box = editionWith({
  data: [
    "Boomerang,2,memory,sun,Draw.,draw 1 card,,",
    "Hand Over,1,memory,sun,A rival draws. Take a card.,for rival; draw 1 card; for holder; take a card,,",
    "Revolving Door,1,escape,,Out and in again.,escape; draw 1 card; be detained,,",
    "Dizzy,1,event,,Everyone turns the core for everyone.,for everyone; for everyone; rotate; rotate; rotate,,",
    "Nudge,1,memory,sun,Move 2.,may move 2,,",
  ],
  force: ["Lap,1,Move 5.,move 5,-,", "Avalanche,1,All draw.,for everyone; draw 5 cards,-,"],
});
const play = (card) => ({ type: "play", card });
const sun = cue("memory", { symbol: "sun" });
const obstacles = (game) => game.eventsOf("thwarted").map(({ obstacle }) => obstacle);

describe("a chain of landings", () => {
  // Spaces 4, 9, 14, 18 and 23 are Force Spaces.
  const chained = (more) =>
    position({ box, seats: [{ figure: "outer-3" }], forceDeck: ["Lap", "Lap", "Quickening"], ...more })
      .rolled(1)
      .move("outer-4")
      .move("outer-9")
      .move("outer-14");

  test("after three cards drawn in one chain, a space gives nothing more, and the table is told", () => {
    const game = chained().move("outer-18");
    expect([game.eventsOf("force-drawn").length, obstacles(game), game.waitingOn()]).toEqual([
      3,
      ["drawn-enough"],
      [1],
    ]);
  });

  test("cards that another card draws count towards the three", () => {
    const dataDeck = ["Red Key", "Blue Key", "Gold Key"];
    const game = position({ seats: [{ figure: "outer-13", ...plugged }], dataDeck });
    game.order(0, "draw 3 cards; move 1");
    expect([game.players[0].figure, obstacles(game)]).toEqual(["outer-14", ["drawn-enough"]]);
  });

  test("a Rebel there is still robbed", () => {
    const seats = [{ figure: "outer-3" }, { figure: "outer-18", cards: ["Gold Key"] }];
    expect(chained({ seats }).move("outer-18").players[0].cards).toEqual(["Gold Key"]);
  });

  test("the next roll starts a new chain", () => {
    const game = chained({ seats: [{ figure: "outer-3" }, { figure: "outer-13" }] }).move("outer-18");
    expect(game.rolled(1).move("outer-14").eventsOf("force-drawn")).toHaveLength(4);
  });

  test("a card played while another player's chain is open has a count of its own", () => {
    const seats = [{ figure: "outer-3" }, { figure: "outer-28", cards: ["Nudge"], droid: "terminal-2" }];
    const game = chained({ seats, pace: "race", cues: [sun] })
      .runTo(1)
      .act(1, play("Nudge"));
    game.move("outer-18").move("outer-30");
    expect([game.eventsOf("force-drawn").length, game.players[1].cards]).toEqual([3, ["Red Key"]]);
  });
});

describe("a card that draws another", () => {
  const whispered = (dataDeck) =>
    position({
      seats: [{ figure: "outer-13", ...plugged }],
      forceDeck: ["Machine Whisper", "Rage"],
      dataDeck,
    })
      .rolled(1)
      .move("outer-14");

  test("the first card's move and landing come before the second card is drawn", () => {
    const game = whispered(["Service Lift", "Patrol Roster"]);
    expect(game.state.dataDeck).toEqual(["Patrol Roster", "Service Lift"]);
    game.move("outer-18");
    expect([game.eventsOf("force-drawn").at(-1).card, game.eventsOf("trooper-moved")]).toEqual(["Rage", []]);
    game.act(0, { type: "stay" });
    expect([game.eventsOf("trooper-moved").length, obstacles(game), game.waitingOn()]).toEqual([1, [], [1]]);
  });

  test("the rest of a card waits for the card that its landing draws", () => {
    const game = position({ seats: [{ figure: "outer-13" }], forceDeck: ["Quickening"] });
    expect(game.order(0, "move 1; rotate").state.rotation).toBe(0);
    expect(game.act(0, { type: "stay" }).state.rotation).toBe(1);
  });

  test("the rest of a card stays with its player when the drawn card names a rival", () => {
    const game = position({ seats: [{ figure: "outer-13" }], forceDeck: ["Spite"] });
    game.order(0, "move 1; gain 2 dark points").act(0, { type: "choose", seat: 2 });
    expect(game.players.map(({ dark }) => dark)).toEqual([3, 0, 0]);
  });

  test("of several players that a card names, each finishes before the next begins", () => {
    const seats = [plugged, { droid: "terminal-2" }];
    const game = position({ seats, dataDeck: ["Service Lift", "Red Key"] });
    expect(game.order(0, "for everyone; draw 1 card").players[1].cards).toEqual([]);
    expect(game.act(0, { type: "stay" }).players[1].cards).toEqual(["Red Key"]);
  });
});

describe("a card that has just been drawn", () => {
  const drawing = (card, player) =>
    position({
      seats: [{}, { cards: ["Stolen Plans"], ...plugged, ...player }],
      dataDeck: [card],
      cues: [cue("memory", { symbol: "comet" })],
    })
      .roll("trooper")
      .act(1, play("Stolen Plans"));

  test("can be played at once while its symbol shows", () => {
    expect(drawing("False Orders").actions(1)).toContainEqual(play("False Orders"));
  });

  test("frees a prisoner at once if it is an escape card", () => {
    const game = drawing("Detention Block Escape", { figure: "block-a", detained: true });
    expect(game.act(1, play("Detention Block Escape")).players[1].detained).toBe(false);
  });

  test("can be played at once if it is another copy of the card that drew it", () => {
    const game = drawing("Stolen Plans").act(1, play("Stolen Plans"));
    expect(game.players[1].cards).toEqual(["Stolen Plans"]);
    expect(game.actions(1)).toEqual([{ type: "roll" }]);
  });
});

describe("a card that is played and then drawn again", () => {
  const holding = (cards, more) =>
    position({ box, seats: [{ cards, ...plugged }], dataDeck: [], cues: [sun], ...more });

  test("waits for the next clip, so a Memory Bank card cannot draw itself for ever", () => {
    const game = holding(["Boomerang"], { cues: [sun, { ...sun, at: 12_000 }] })
      .roll("trooper")
      .act(0, play("Boomerang"));
    expect([game.players[0].cards, game.waitingOn()]).toEqual([["Boomerang"], [1]]);
    expect(game.roll("trooper").actions(0)).toContainEqual(play("Boomerang"));
  });

  test("or, while its symbol still shows, for the next turn", () => {
    const game = holding(["Boomerang"], { pace: "race" }).runTo(1).act(0, play("Boomerang"));
    expect(game.refusal(0, play("Boomerang"))).toBe(
      "That card must wait until the next turn or clip begins.",
    );
    expect(game.roll("trooper").refusal(0, play("Boomerang"))).toBeUndefined();
  });

  test("does not hold up a copy that was in the hand before", () => {
    const game = holding(["Boomerang", "Boomerang"], { pace: "race" }).runTo(1);
    game.act(0, play("Boomerang")).act(0, play("Boomerang"));
    expect([game.players[0].cards.length, game.actions(0)]).toEqual([2, [{ type: "roll" }]]);
  });

  test("still waits when another player takes it", () => {
    const seats = [{ cards: ["Hand Over"] }, plugged];
    const game = holding([], { seats, count: 2, pace: "race" }).runTo(1).act(0, play("Hand Over"));
    expect([game.players[0].cards, game.actions(0)]).toEqual([["Hand Over"], [{ type: "roll" }]]);
  });

  test("waits if it is an escape card too", () => {
    const seats = [{ figure: "block-a", detained: true, cards: ["Revolving Door"], ...plugged }];
    const game = holding([], { seats }).act(0, play("Revolving Door"));
    expect(game.players[0]).toMatchObject({ detained: true, cards: ["Revolving Door"] });
    expect(game.actions(0)).toEqual([{ type: "roll" }]);
  });
});

describe("the effects of one turn", () => {
  const flooded = () =>
    position({
      box,
      seats: [1, 2, 3].map((terminal) => ({ figure: "outer-13", droid: `terminal-${terminal}` })),
      forceDeck: ["Avalanche"],
      dataDeck: ["Dizzy"],
    })
      .rolled(1)
      .move("outer-14");

  test("stop at a hundred, and the table is told once", () => {
    const game = flooded();
    expect(game.eventsOf("rotated").length).toBeGreaterThan(EFFECTS_A_TURN / 2);
    expect(game.eventsOf("rotated").length).toBeLessThan(EFFECTS_A_TURN);
    expect(obstacles(game)).toEqual(["turn-full"]);
  });

  test("are counted afresh in the next", () => {
    expect(flooded().order(1, "gain 1 dark point").players[1].dark).toBe(1);
  });

  test("are counted together over turns that pass by themselves in one step", () => {
    const effect = "for everyone; for everyone; rotate; rotate";
    const cues = Array.from({ length: 30 }, (_, turn) => cue("rotate", { at: turn * 6000, effect }));
    const game = position({ seats: Array(3).fill({ misses: 20 }), cues }).roll(1);
    expect([game.eventsOf("aired").length, obstacles(game)]).toEqual([30, ["turn-full"]]);
    expect(game.eventsOf("rotated").length).toBeLessThan(EFFECTS_A_TURN);
  });
});

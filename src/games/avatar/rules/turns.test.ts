import { describe, expect, test } from "vitest";
import { stepWithFixedDice } from "../../../engine/chance.testkit.ts";
import { readEdition } from "../edition/read.ts";
import { loadRules } from "./index.ts";
import { HOMETREE } from "./pieces.ts";
import { BUILT_IN, facing, place, position } from "./position.testkit.ts";

describe("set-up", () => {
  const rules = loadRules(readEdition(BUILT_IN));
  const twoPlayers = (...rolls) =>
    rules.setup([{ bot: false }, { bot: false }], stepWithFixedDice(rolls.map(place)));

  test("each player starts on Hometree with 3 cards and 3 Woodsprites, and one Avatar card is face up", () => {
    const state = twoPlayers("purple-1");
    for (const warrior of state.warriors) expect(warrior).toMatchObject({ place: HOMETREE, woodsprites: 3 });
    expect(state.hands.map((hand) => hand.length)).toEqual([3, 3]);
    expect([state.deck.length, state.pool, state.challengeDeck.length]).toEqual([34, 19, 7]);
    expect(state.challenge).not.toBeNull();
  });

  test("the player whose colour is rolled starts, and an unused colour is rolled again", () => {
    expect(twoPlayers("green-2", "amber-1", "blue-3").active).toBe(1);
  });

  test("the roll for first player places no token", () => {
    const state = twoPlayers("blue-3");
    expect(Math.max(...state.rda)).toBe(0);
    expect(state.phase).toBe("invasion");
  });
});

describe("invasion", () => {
  test("a turn opens with the invasion roll, which places a token even in an unused colour", () => {
    const game = position({ rolls: ["green-2"] });
    expect(game.refusal("move blue-1")).toBe("Roll the invasion die first.");
    expect(game.play("roll-invasion").rdaOn("green-2")).toBe(1);
  });

  test("a fourth token clears its space and damages the Tree, and the turn and the pawn there go on", () => {
    const game = position({ at: "blue-1", rda: { "blue-1": 3 }, rolls: ["blue-1"] }).play("roll-invasion");
    expect(game.rdaOn("blue-1")).toBe(0);
    expect(game.state).toMatchObject({ destruction: 1, active: 0, phase: "movement" });
    expect(game.me).toMatchObject({ place: place("blue-1"), points: 0 });
  });

  test("a token is placed even when all 25 are on the board", () => {
    const game = position({ rolls: ["purple-2"] });
    game.state.rda = [3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2];
    expect(game.play("roll-invasion").rdaOn("purple-2")).toBe(3);
  });

  test.each([
    ["the top scorer wins when the sixth piece falls", [2, 5, 3], [1]],
    ["a tie when the Tree falls is a shared win", [2, 5, 5], [1, 2]],
    ["everyone shares the win if the Tree falls before anyone scores", [0, 0, 0], [0, 1, 2]],
  ])("%s", (_, points, winners) => {
    const game = position({ players: 3, points, destruction: 5, rda: { "blue-1": 3 }, rolls: ["blue-1"] });
    expect(game.play("roll-invasion").state.outcome).toEqual({ winners, ending: "tree-destroyed" });
    expect(game.labels()).toEqual([]);
  });
});

describe("movement", () => {
  test("a player who starts on Hometree may go to any space, or stay", () => {
    expect(position({ phase: "movement" }).labels()).toHaveLength(13);
  });

  test("in a territory a player may move within it, go to Hometree or stay, but not cross to another", () => {
    const game = position({ phase: "movement", at: "purple-1" });
    expect(game.labels().filter((label) => !label.startsWith("Play"))).toEqual([
      "Stay at Willow Veil",
      "Move to Spiral Ferns",
      "Move to Moth Hollow",
      "Move to Hometree",
    ]);
    expect(game.refusal("move blue-1")).toMatch(/another territory/);
  });

  test("a player moves once a turn", () => {
    expect(position({ phase: "movement" }).play("move blue-1").refusal("move blue-2")).toMatch(/already/);
  });

  test("pawns may share a space", () => {
    const game = position({ phase: "movement" });
    game.state.warriors[1].place = place("blue-1");
    expect(game.play("move blue-1").me.place).toBe(place("blue-1"));
  });

  test("a player whom a card takes to Hometree may only stay there", () => {
    const game = position({ phase: "movement", at: "blue-1", hand: ["go home"] }).play("play go home");
    expect(game.labels()).toEqual(["Stay at Hometree"]);
    expect(game.refusal("move blue-1")).toMatch(/started your turn there/);
  });

  test("a player whom a card takes off Hometree moves within the new territory", () => {
    const game = position({ phase: "movement", hand: ["go anywhere"] }).play(
      "play go anywhere",
      "choose blue-1",
    );
    expect(game.refusal("move blue-2")).toBeUndefined();
    expect(game.refusal("move green-1")).toMatch(/another territory/);
  });
});

describe("action", () => {
  test("a player may move home and draw 2 Woodsprites at once, then stay and draw again", () => {
    const game = position({ phase: "movement", at: "blue-1" }).play("move hometree", "draw-woodsprites");
    expect(game.again().play("move hometree", "draw-woodsprites").me.woodsprites).toBe(7);
  });

  test("there are no cards or battles on Hometree, and no Woodsprites elsewhere", () => {
    expect(position({ phase: "action" }).refusal("draw-card")).toMatch(/not on Hometree/);
    expect(position({ phase: "action" }).refusal("battle")).toMatch(/no RDA/);
    expect(facing(1).refusal("draw-woodsprites")).toMatch(/only on Hometree/);
  });

  test("a card may be drawn beside the RDA, and the turn ends before it can be played", () => {
    const game = facing(2, { hand: ["second die"], deck: [0] }).play("draw-card");
    expect(game.state.hands[0]).toEqual([0, 1, 0]);
    expect(game.refusal("play second die", 0)).toBe("It is not your turn.");
  });

  test("only the player who draws a card is told what it is", () => {
    const game = facing(0, { deck: [0] });
    const told = [];
    game.step.emitSecret = (seat, secret, publicEvent) => told.push(seat, secret.card, publicEvent.card);
    game.play("draw-card");
    expect(told).toEqual([0, 0, null]);
  });

  test("play goes clockwise", () => {
    const game = position({ players: 3, phase: "action" });
    expect(game.play("draw-woodsprites").state.active).toBe(1);
    Object.assign(game.state, { active: 2, phase: "action" });
    expect(game.play("draw-woodsprites").state).toMatchObject({ active: 0, phase: "invasion" });
  });

  test("a short pool gives what is left", () => {
    const game = position({ phase: "action", pool: 1 }).play("draw-woodsprites");
    expect([game.me.woodsprites, game.state.pool]).toEqual([4, 0]);
  });

  test("an empty deck is remade from the discards", () => {
    const game = facing(0, { deck: [], discards: [0, 0, 0, 0, 0] }).play("draw-card");
    expect(game.state).toMatchObject({ deckSize: 4, discards: [] });
    expect(game.me.handSize).toBe(2);
  });

  test("a player may pass only with nothing to draw, and is never forced to battle", () => {
    expect(facing(1).refusal("pass")).toMatch(/must take an action/);
    expect(facing(1, { deck: [] }).refusal("draw-card")).toMatch(/no card left/);
    expect(facing(1, { deck: [] }).play("pass").state.active).toBe(1);
    expect(position({ phase: "action", pool: 0 }).play("pass").state.active).toBe(1);
  });

  test("an only action takes itself when all can see that no card could come first", () => {
    const penniless = position({ phase: "movement", woodsprites: 0 }).play("move hometree");
    expect([penniless.me.woodsprites, penniless.state.active]).toEqual([2, 1]);
  });

  test("the game waits for a player who might hold a playable card, whether or not they do", () => {
    const game = position({ phase: "movement" }).play("move hometree");
    expect(game.labels()).toEqual(["Draw 2 Woodsprites"]);
    expect(game.state.active).toBe(0);
  });
});

describe("resigning", () => {
  test("the rest play on, and the leaver cannot win when the Tree falls", () => {
    const game = position({
      players: 3,
      points: [7, 1, 2],
      destruction: 5,
      rda: { "blue-1": 3 },
      rolls: ["blue-1"],
    });
    game.rules.resign(game.state, 0, game.step);
    expect(game.state.active).toBe(1);
    expect(game.play("roll-invasion").state.outcome.winners).toEqual([2]);
  });

  test("a half-played card is discarded", () => {
    const game = position({ players: 3, hand: ["go anywhere"] }).play("play go anywhere");
    game.rules.resign(game.state, 0, game.step);
    expect(game.state).toMatchObject({ pending: null, discards: [0], active: 1 });
  });

  test("the last player left wins", () => {
    const game = position();
    game.rules.resign(game.state, 1, game.step);
    expect(game.state.outcome).toEqual({ winners: [0], ending: "resigned" });
  });
});

import { describe, expect, test } from "vitest";
import { facing, position } from "./position.testkit.ts";

const hit = ["explosion"];

test("an Avatar card scores 1 point without using the action, and the next is turned over", () => {
  const game = position({ phase: "movement", challenges: ["stand in blue", "play 2 cards"] }).play(
    "move blue-1",
  );
  expect(game.me.points).toBe(1);
  expect(game.state).toMatchObject({ active: 0, phase: "action", challenge: 1 });
});

test("a kill that completes the card scores both, and can win as the turn ends", () => {
  const game = facing(1, { points: [6], challenges: ["defeat 1 rda in purple"], rolls: hit }).play("battle");
  expect(game.me.points).toBe(8);
  expect(game.state.outcome).toEqual({ winners: [0], ending: "points" });
});

test("a kill that completes a card does not count towards the next", () => {
  const game = facing(1, { challenges: ["defeat 1 rda", "defeat 1 rda in purple"], rolls: hit }).play(
    "battle",
  );
  expect([game.me.points, game.state.challenge]).toEqual([2, 1]);
});

test("a new card that the player already meets is completed at once", () => {
  const game = position({ phase: "movement", challenges: ["stand in blue", "show 3 woodsprites"] });
  expect(game.play("move blue-1").me.points).toBe(2);
});

describe("the first player to meet a card completes it, on anyone's turn", () => {
  const invaded = { challenges: ["stand with 2 rda"], rda: { "blue-1": 1 }, rolls: ["blue-1"] };
  const completers = (game) => game.state.completed.map(({ seat }) => seat);

  test("a rival's invasion roll completes it for the player who stands there, and the turn goes on", () => {
    const game = position({ ...invaded, rivalsAt: ["blue-1"] }).play("roll-invasion");
    expect(game.state.warriors.map(({ points }) => points)).toEqual([0, 1]);
    expect(game.state).toMatchObject({ active: 0, phase: "movement" });
  });

  test("of several who meet it at once, the active player comes first", () => {
    const game = position({ ...invaded, at: "blue-1", rivalsAt: ["blue-1"] });
    game.state.active = 1;
    expect(completers(game.play("roll-invasion"))).toEqual([1]);
  });

  test.each([
    [0, 1],
    [2, 3],
  ])("and then the next clockwise: on seat %i's turn, seat %i", (active, first) => {
    const game = position({ ...invaded, players: 4, rivalsAt: ["blue-1", "hometree", "blue-1"] });
    game.state.active = active;
    expect(completers(game.play("roll-invasion"))).toEqual([first]);
  });

  test("a new card goes at once to a rival who already meets it", () => {
    const game = position({ phase: "movement", challenges: ["stand in blue", "stand on hometree"] });
    expect(completers(game.play("move blue-1"))).toEqual([0, 1]);
  });

  test("a card with a price waits for its payer's turn", () => {
    const game = position({ phase: "movement", woodsprites: 2, challenges: ["pay 3 woodsprites"] });
    expect(completers(game.play("move blue-1"))).toEqual([]);
    expect(completers(game.play("draw-card"))).toEqual([1]);
    expect(game.state.warriors.map(({ woodsprites }) => woodsprites)).toEqual([2, 0]);
  });

  test("each token counts as it lands, even if the next one clears the space", () => {
    const given = { hand: ["drive 2 anywhere"], challenges: ["stand with 3 rda"], rivalsAt: ["blue-1"] };
    const game = facing(2, { ...given, rda: { "blue-1": 2 } }).play("play drive 2 anywhere", "choose blue-1");
    expect([completers(game), game.rdaOn("blue-1"), game.state.destruction]).toEqual([[1], 0, 1]);
  });

  test("an eighth point wins on a rival's turn, and stops the rival's card", () => {
    const given = { ...invaded, points: [0, 7], rivalsAt: ["blue-1"], hand: ["invade 2"] };
    const game = position(given).play("play invade 2", "roll-invasion");
    expect(game.state).toMatchObject({ outcome: { winners: [1], ending: "points" }, pending: null });
    expect(game.step.events.filter(({ type }) => type === "invasion-rolled")).toHaveLength(1);
  });

  test("a player who has resigned completes nothing", () => {
    const game = position({ ...invaded, players: 3, rivalsAt: ["blue-1", "blue-1"] });
    game.rules.resign(game.state, 1, game.step);
    expect(completers(game.play("roll-invasion"))).toEqual([2]);
  });
});

test("what a card says to pay is spent, and what it says to show is kept", () => {
  const left = (requirement) => position({ challenges: [requirement] }).play("roll-invasion").me;
  expect(left("pay 3 woodsprites")).toMatchObject({ points: 1, woodsprites: 0 });
  expect(left("show 3 woodsprites")).toMatchObject({ points: 1, woodsprites: 3 });
});

test("a reveal wipes the deeds of rivals too", () => {
  const game = position({ phase: "movement", challenges: ["stand in blue", "play 2 cards"] });
  game.state.warriors[1].deeds.cardsPlayed = 2;
  expect(game.play("move blue-1", "draw-card").state.warriors[1].points).toBe(0);
});

test("an eighth point from an Avatar card wins in the middle of a turn", () => {
  const game = position({ phase: "movement", points: [7], challenges: ["stand in blue"] }).play(
    "move blue-1",
  );
  expect(game.state.outcome).toEqual({ winners: [0], ending: "points" });
});

test("a card is completed between a roll's hits and its RDA symbols", () => {
  const given = { secondDie: true, rolls: ["rda", "explosion"], points: [6], challenges: ["defeat 1 rda"] };
  const game = facing(2, given).play("battle");
  expect([game.state.outcome.ending, game.rdaOn("purple-1")]).toEqual(["points", 1]);
});

test("playing an Assist counts before its effects change the board", () => {
  const game = facing(2, { hand: ["remove 1 here"], challenges: ["play 1 card and stand with 2 rda"] });
  expect(game.play("play remove 1 here").me.points).toBe(1);
});

test("the last Avatar card scores once", () => {
  const game = position({ challenges: ["stand on hometree"] }).play("roll-invasion", "move hometree");
  expect([game.me.points, game.state.challenge]).toEqual([1, null]);
});

test("every requirement of a card must be met together", () => {
  const game = position({
    phase: "movement",
    woodsprites: 2,
    challenges: ["stand in blue and pay 3 woodsprites"],
  });
  expect(game.play("move blue-1").me).toMatchObject({ points: 0, woodsprites: 2 });
});

// prettier-ignore
test.each([
  ["visit 2 spaces", ["move purple-1", "draw-card"], ["move purple-2"]],
  ["visit 2 territories", ["move purple-2", "play go anywhere", "choose purple-3"], ["play go anywhere", "choose blue-1"]],
  ["battle in 2 territories", ["move purple-1", "battle"], ["play go anywhere", "choose blue-1", "move blue-1", "battle"]],
  ["defeat from a stack of 3", ["play defeat 1 here"], ["play go anywhere", "choose blue-1", "play defeat 1 here"]],
  ["defeat 1 rda in blue", ["play defeat 1 here"], ["play go anywhere", "choose blue-1", "play defeat 1 here"]],
  ["play 2 cards", ["play power bow"], ["play power wing"]],
  ["show 2 powers", ["play power bow", "play power bow"], ["play power wing"]],
  ["stand with 3 rda", ["move purple-1"], ["play go anywhere", "choose blue-1"]],
])("%s takes no less, and builds up over turns", (requirement, short, enough) => {
  const twice = ["go anywhere", "defeat 1 here", "power bow", "power wing"];
  const game = facing(2, {
    phase: "movement",
    rda: { "blue-1": 3 },
    hand: [...twice, ...twice],
    woodsprites: 6,
    challenges: [requirement],
    rolls: ["claw", "claw"],
  });
  expect(game.play(...short).state.completed).toEqual([]);
  expect(game.again().play(...enough).state.completed).toEqual([{ challenge: 0, seat: 0 }]);
});

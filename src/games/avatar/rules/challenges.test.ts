import { expect, test } from "vitest";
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

test("only the active player completes a card; the others wait for their turn", () => {
  const game = position({ phase: "movement", at: "blue-1", challenges: ["stand on hometree"] }).play(
    "move blue-2",
  );
  expect(game.state.completed).toEqual([]);
  expect(game.play("draw-card").state.completed).toEqual([{ challenge: 0, seat: 1 }]);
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

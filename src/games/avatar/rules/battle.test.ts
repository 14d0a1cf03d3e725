import { expect, test } from "vitest";
import { facing } from "./position.testkit.ts";

const bow = ["power bow"];

// prettier-ignore
test.each([
  // rule, tokens, Powers, roll, then: points, tokens left, destruction pieces
  ["an explosion defeats one token for one point, however many there are", 3, [], ["explosion"], [1, 2, 0]],
  ["a Power symbol defeats a token if its card is in play", 1, bow, ["bow"], [1, 0, 0]],
  ["a Power symbol without its card does nothing", 1, bow, ["wing"], [0, 1, 0]],
  ["two copies of a Power still defeat one token", 3, [...bow, ...bow], ["bow"], [1, 2, 0]],
  ["the RDA symbol adds a token", 1, [], ["rda"], [0, 2, 0]],
  ["the RDA symbol on a stack of three attacks the Tree", 3, [], ["rda"], [0, 0, 1]],
  ["two hits defeat two tokens", 3, bow, ["explosion", "bow"], [2, 1, 0]],
  ["two hits on one token score one point", 1, [], ["explosion", "explosion"], [1, 0, 0]],
  ["hits come before RDA symbols, so a stack of three does not overflow", 3, [], ["rda", "explosion"], [1, 3, 0]],
  ["a hit and an RDA symbol leave a single token in place", 1, [], ["rda", "explosion"], [1, 1, 0]],
  ["two RDA symbols land one at a time", 3, [], ["rda", "rda"], [0, 1, 1]],
])("%s", (_, tokens, powers, rolls, expected) => {
  const game = facing(tokens, { powers, rolls, secondDie: rolls.length === 2 }).play("battle");
  expect([game.me.points, game.rdaOn("purple-1"), game.state.destruction]).toEqual(expected);
  expect(game.state.active).toBe(1);
});

test("a battle needs RDA on the player's own space", () => {
  expect(facing(0, { rda: { "purple-2": 2 } }).refusal("battle")).toMatch(/no RDA/);
});

test("another player's Power does not help", () => {
  const game = facing(1, { hand: bow, rolls: ["bow"] });
  game.state.warriors[1].powers = [0];
  expect(game.play("battle").me.points).toBe(0);
});

test("a Power still in the hand does not count, and cannot be played after the roll", () => {
  const game = facing(1, { hand: bow, rolls: ["bow"] }).play("battle");
  expect(game.me.points).toBe(0);
  expect(game.refusal("play power bow", 0)).toBe("It is not your turn.");
});

test("the eighth point wins at once, and so does a ninth", () => {
  const game = facing(2, { points: [7, 7], secondDie: true, rolls: ["explosion", "explosion"] }).play(
    "battle",
  );
  expect(game.state.outcome).toEqual({ winners: [0], ending: "points" });
});

test("the eighth point comes before an RDA symbol in the same roll", () => {
  const game = facing(3, { points: [7], destruction: 5, secondDie: true, rolls: ["rda", "explosion"] });
  expect(game.play("battle").state).toMatchObject({ destruction: 5, outcome: { ending: "points" } });
  expect(game.rdaOn("purple-1")).toBe(2);
});

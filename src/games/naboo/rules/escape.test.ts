import { expect, test } from "vitest";
import { position } from "./position.testkit.ts";

const onBoard = (game) => game.state.squares.slice(0, 10).filter((square) => square !== null).length;
const escaping = (face, setup) =>
  position({ gold: "f6", ...setup })
    .wall("escape")
    .roll(face);

test("ESCAPE with nobody captured ends the turn without a roll", () => {
  const game = position().wall("escape");
  expect([game.waiting(), game.told("rolled"), game.told("idled")[0].why]).toEqual([1, [], "no-captives"]);
});

test.each([
  [2, 2],
  [4, 4],
  ["force", 9],
])("a roll of %s frees up to %i figures", (face, freed) => {
  const game = escaping(face).play({ type: "free-most" });
  expect([onBoard(game), game.waiting()]).toEqual([1 + freed, 1]);
});

test("the player chooses who is freed, and may free fewer", () => {
  const game = escaping(3).play({ type: "free", figure: 6 }).pass();
  expect([game.where(6), onBoard(game)]).toEqual(["a3", 2]);
  expect(escaping(3).refusal({ type: "free", figure: 10 })).toMatch("not one of your side's captured");
});

test("the die is always rolled, and the player may then free nobody", () => {
  const game = position({ gold: "c5" }).wall("escape");
  expect(game.labels()).toEqual(["Roll to escape"]);
  expect(game.roll(4).pass().told("freed")).toEqual([]);
  expect(game.waiting()).toBe(1);
});

test("a figure whose spot is taken uses another of its side's, and makes no attack from it", () => {
  const game = escaping(2, { red: "b3" }).play({ type: "free", figure: 1 }).play({ type: "free", figure: 2 });
  expect([game.where(1), game.where(2), game.waiting()]).toEqual(["d3", "a2", 1]);
});

test("with too few free spots the rest stay captured", () => {
  const game = escaping("force", { red: "d3 b3 a2 c2 b1 c3 a3 b2" }).play({ type: "free-most" });
  expect(onBoard(game)).toBe(3);
});

test("with every starting spot blocked the turn passes", () => {
  const game = position({ gold: "f6", red: "d3 b3 a2 c2 b1 c3 a3 b2 d2 c1" }).wall("escape");
  expect([game.told("idled")[0].why, game.waiting()]).toEqual(["no-spot", 1]);
});

test("freed together, each figure whose own spot is free gets it", () => {
  const game = escaping(4, { gold: "- - - - f6", red: "d3" }).play({ type: "free-most" });
  expect([0, 1, 2, 3].map(game.where)).toEqual(["b1", "b3", "a2", "c2"]);
});

test("freed without choosing, a partner with no figures gets one back first", () => {
  const game = escaping(2, { players: 4, options: { teams: "split" } }).play({ type: "free-most" });
  expect(game.told("freed").map(({ figure }) => figure)).toEqual([5, 1]);
});

import { expect, test } from "vitest";
import { quickChance } from "../../../engine/chance.ts";
import { boardOf, pathsFrom } from "../rules/board.ts";
import { PIECES, position, square } from "../rules/position.testkit.ts";
import { landingsFrom } from "./landings.ts";
import { guideFor } from "./search-guide.ts";

const guide = guideFor(PIECES, { teams: "shared", turnLimit: 0, headStart: "none" });
const chanceOfGold = ({ state }) => guide.winChances(state)[0];

function firstCandidate({ state }) {
  const actions = guide.rules.legalActions(state, 0);
  return guide.candidates({ state, seat: 0, actions, chance: quickChance(1) })[0].action;
}

test("the quick list of landings is the rules' own, round figures and never through a zone", () => {
  const board = boardOf(PIECES);
  const { squares } = position({ gold: "d9 c10 d10 e10", red: "b11 f12 e11 e9" }).state;
  for (const most of [1, 3, 7]) {
    const paths = [...pathsFrom(board, square("d9"), most, squares)].slice(1);
    expect(landingsFrom(board, squares, square("d9"), most)).toEqual(
      paths.map(([to, path]) => ({ square: to, steps: path.length - 1 })),
    );
  }
});

test("the chance to win follows a turn: the slot, then the roll", () => {
  const brink = () => position({ gold: "a1 b12 j12 f9", red: "e8 g8 k1" });
  const [missed, rolling] = [brink().wall("launch"), brink().wall("move")].map(chanceOfGold);
  expect(missed).toBeLessThan(rolling);
  expect(chanceOfGold(brink().wall("move").roll(2))).toBeLessThan(rolling);
  expect(chanceOfGold(brink().wall("move").roll(3))).toBe(1);
});

test("partners share their side's chance", () => {
  const chances = guide.winChances(position({ gold: "a1 b1 b12 j12 f9", players: 4 }).state);
  expect(chances[0]).toBeGreaterThan(0.35);
  expect(chances[2]).toBe(chances[0]);
  expect(chances[0] + chances[1]).toBeCloseTo(0.5);
});

test("it launches at the runner who is about to take the last zone", () => {
  const game = position({ red: "b12 j12 f9 k1 j1 k2" }).wall("launch");
  expect(firstCandidate(game)).toEqual({ type: "shoot-at-figure", figure: game.on("f9") });
});

test("in a battle that drags on it does not shoot for LAUNCH", () => {
  const slotAimedAt = (turns) =>
    PIECES.wall[firstCandidate(position({ red: "b12 j12 f9 k1 j1 k2", turns })).slot];
  expect([slotAimedAt(199), slotAimedAt(201)]).toEqual(["launch", "move"]);
});

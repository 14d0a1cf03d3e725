import { expect, test } from "vitest";
import { builtInEdition } from "../../../editions/folder.ts";
import { quickChance } from "../../../engine/chance.ts";
import { best, range } from "../../../engine/lists.ts";
import { loadGame } from "../../../engine/load.ts";
import { simulate } from "../../../lab/simulate.ts";
import { naboo } from "../index.ts";
import { aimAtFigure, aimAtSlot } from "../physics/aim.ts";
import { dimensionsOf, squareCentre } from "../physics/dimensions.ts";
import { boardOf } from "../rules/board.ts";
import { PIECES, position, square } from "../rules/position.testkit.ts";
import { battlefieldOf } from "./battlefield.ts";
import { bot } from "./bot.ts";
import { evaluationOf } from "./evaluation.ts";
import { finalAim } from "./final-aim.ts";
import { Planner } from "./planner.ts";
import { actionWeigher } from "./tactics.ts";

function choice(game, level = "medium") {
  const seat = game.waiting();
  const actions = game.rules.legalActions(game.state, seat);
  const prompt = { seat, view: game.state, actions, mustAct: true, chance: quickChance(1) };
  return bot(level, game.rules, { teams: "shared" }).choose(prompt);
}

test.each(["medium", "hard"])("%s walks into the last zone when it can", (level) => {
  const game = position({ gold: "a1 b12 j12 f9" }).wall("move").roll(3);
  game.play(choice(game, level));
  expect(game.play(choice(game, level)).outcome()).toEqual({ winners: [0], ending: "zones" });
});

test("it aims by hand for ESCAPE when most of its army is captured", () => {
  const action = choice(position({ gold: "a1" }));
  expect(action.type).toBe("shoot");
  expect(Math.abs(action.yaw - aimAtSlot(dimensionsOf(PIECES), 0, 2).yaw)).toBeLessThan(3);
});

test("it passes when a launch would endanger its own figures more than the enemy's", () => {
  expect(choice(position({ gold: "e11", red: "f12 f11 b12" }).wall("launch"))).toEqual({ type: "pass" });
  expect(choice(position({ gold: "a1", red: "f12 f11 b12" }).wall("launch")).type).toBe("shoot");
});

test("with no better move it guards the door of a zone it holds", () => {
  const game = position({ gold: "f12 b11 j11 a11 k11 f8" }).wall("move").roll(3).pick("f8");
  expect(["e11", "f11", "g11"]).toContain(game.play(choice(game)).where(5));
});

test("with no turn limit, bots do not pass for ever: a full battle ends", async () => {
  const loaded = await loadGame(naboo, builtInEdition("naboo"), 4, { teams: "split" });
  expect(simulate({ loaded, games: 1, seed: 1, bots: ["medium"] }).finished).toBe(1);
});

test("in a battle that drags on it shoots for MOVE, where it would have shot for LAUNCH", () => {
  const board = boardOf(PIECES);
  const weigher = actionWeigher({ board, options: { teams: "shared" } }, evaluationOf(board));
  const slotAimedAt = (turns) => {
    const { state } = position({ gold: "a1 b1 a2 b2 a3 b3 a4 b4 a5 b5", red: "h3 i3", turns });
    const weigh = weigher(state, 0);
    return PIECES.wall[best(range(PIECES.wall.length), (slot) => weigh({ type: "shoot-at-slot", slot }))];
  };
  expect([slotAimedAt(199), slotAimedAt(201)]).toEqual(["launch", "move"]);
});

test("hard leans its shot for MOVE away from an ESCAPE that would free nobody", () => {
  const { state } = position({ gold: "a1 b1 a2 b2 a3 b3 a4 b4 a5 f8", red: "h3 i3 k1 k2 j8" });
  const field = battlefieldOf(PIECES, { teams: "shared" });
  const rough = aimAtSlot(dimensionsOf(PIECES), 0, 1);
  expect(finalAim(field.board, state, new Planner(field, state, 0), rough).yaw).toBeLessThan(rough.yaw);
});

test("hard's launch falls shorter than a listed one, and longer again with a friend in front of the target", () => {
  const field = battlefieldOf(PIECES, { teams: "shared" });
  const rough = aimAtFigure(dimensionsOf(PIECES), 0, squareCentre(PIECES, square("d10")));
  const [alone, screened] = ["a4", "d9"].map((friend) => {
    const { state } = position({ gold: `a1 a2 a3 ${friend}`, red: "k1 k2 k3 d10" }).wall("launch");
    return finalAim(field.board, state, new Planner(field, state, 0), rough).power;
  });
  expect(alone).toBeLessThan(rough.power);
  expect(screened).toBeGreaterThan(alone);
});

test.each([
  ["accepts a draw when it is losing", { gold: "b12 j12 f9 a1 a2", red: "k1 k2 k3" }, true],
  ["declines a draw when it is winning", { gold: "a1 a2 a3", red: "b12 j12 f9 k1 k2" }, false],
])("hard %s", (_what, armies, accept) => {
  const game = position({ ...armies, phase: { name: "draw-offer", misses: 0, unasked: [1] } });
  expect(choice(game, "hard")).toEqual({ type: "answer-draw", accept });
});

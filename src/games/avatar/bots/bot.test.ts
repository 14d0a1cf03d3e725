import { expect, test } from "vitest";
import { quickChance } from "../../../engine/chance.ts";
import { loadGame } from "../../../engine/load.ts";
import { simulate } from "../../../lab/simulate.ts";
import { bot } from "./bot.ts";
import { avatar } from "../index.ts";
import { BUILT_IN, facing, position } from "../rules/position.testkit.ts";

function choice({ rules, state }, level = "medium", seed = 1) {
  const prompt = {
    seat: 0,
    view: rules.view(state, 0),
    actions: rules.legalActions(state, 0),
    mustAct: true,
    chance: quickChance(seed),
  };
  return rules.label(state, 0, bot(level, rules, {}, 24).choose(prompt));
}

test("it plays a Power before it battles", () => {
  expect(choice(facing(2, { hand: ["power bow"] }))).toMatch(/^Play Card 0/);
});

test("it does not pay for a Power that it has", () => {
  expect(choice(facing(2, { hand: ["power bow"], powers: ["power bow"] }))).toBe("Battle the RDA");
});

test("it goes where the Avatar card is", () => {
  const game = position({
    phase: "movement",
    challenges: ["stand with 2 rda"],
    rda: { "blue-1": 1, "green-3": 2 },
  });
  expect(choice(game)).toBe("Move to Root Ford (2 RDA)");
});

test("it brings the Tree down when it leads, and not when it trails", () => {
  const brink = { hand: ["place 1 here"], destruction: 5 };
  expect(choice(facing(3, { ...brink, points: [5, 3] }))).toMatch(/^Play Card 0/);
  expect(choice(facing(3, { ...brink, points: [3, 5] }))).not.toMatch(/^Play Card 0/);
});

/** The tallest stacks tie, and one more token on blue-1 completes the Avatar card for the other player. */
function reinforcing(given) {
  const rda = { "blue-1": 1, "green-1": 1 };
  const board = { rda, rivalsAt: ["blue-1"], challenges: ["stand with 2 rda"], hand: ["reinforce 1"] };
  return facing(0, { ...board, ...given }).play("play reinforce 1");
}

test.each(["medium", "hard"])("%s does not complete the Avatar card for a rival", (level) => {
  for (const seed of [1, 2, 3, 4]) expect(choice(reinforcing({}), level, seed)).toMatch(/Lily Pools/);
});

test("playing together, it completes the Avatar card for a partner", () => {
  for (const seed of [1, 2, 3, 4]) {
    expect(choice(reinforcing({ teamGoal: 24 }), "medium", seed)).toMatch(/Cloud Roost/);
  }
});

test("playing together, it takes the win however many of the points are its own", () => {
  const game = facing(1, { teamGoal: 24, points: [22, 1], hand: ["defeat 1 here"] });
  expect(choice(game)).toMatch(/^Play Card 0/);
});

test("it beats random play", async () => {
  const loaded = await loadGame(avatar, BUILT_IN, 2);
  const { winsByBot } = simulate({ loaded, games: 60, seed: 1, bots: ["medium", "random"] });
  expect(winsByBot.medium).toBeGreaterThan(48);
});

test.each([2, 3, 4])("with %i players, every built-in Avatar card gets completed", async (players) => {
  const loaded = await loadGame(avatar, BUILT_IN, players);
  const completed = new Set();
  simulate({ loaded, games: 25, seed: 1, bots: ["medium"] }, (match) => {
    for (const { challenge } of match.view(null).completed) completed.add(challenge);
  });
  expect(completed.size).toBe(8);
});

test("hard fights with a card before it moves, when that wins the game", () => {
  const { rules, state } = facing(1, { phase: "movement", hand: ["defeat 1 here"], points: [7, 7] });
  const actions = rules.legalActions(state, 0).filter((action) => action.to !== state.warriors[0].place);
  const prompt = { seat: 0, view: rules.view(state, 0), actions, mustAct: true, chance: quickChance(1) };
  expect(bot("hard", rules, {}, 24).choose(prompt).type).toBe("play");
});

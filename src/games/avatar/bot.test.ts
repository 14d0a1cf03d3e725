import { expect, test } from "vitest";
import { quickChance } from "../../engine/chance.ts";
import { loadGame } from "../../engine/load.ts";
import { simulate } from "../../lab/simulate.ts";
import { bot } from "./bot.ts";
import { avatar } from "./index.ts";
import { BUILT_IN, facing, position } from "./rules/position.testkit.ts";

function choice({ rules, state }) {
  const prompt = {
    seat: 0,
    view: rules.view(state, 0),
    actions: rules.legalActions(state, 0),
    chance: quickChance(1),
  };
  return rules.label(state, 0, bot("medium", rules, {}).choose(prompt));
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

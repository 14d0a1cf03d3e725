import { expect, test } from "vitest";
import { z } from "zod";
import { quickChance } from "./chance.ts";
import { defineGame } from "./define-game.ts";
import { loadGame } from "./load.ts";
import { Match } from "./match.ts";
import { RunawayStepError } from "./referee.ts";

/** Nim: take one or two, and whoever takes the last wins. From 4, only taking one wins. */
function nim(rules = {}, members = {}) {
  const game = defineGame({
    id: "nim",
    title: "Nim",
    summary: "Take the last one.",
    playerCounts: [2, 3],
    action: z.object({ type: z.string(), count: z.int() }),
    events: {},
    describe: () => null,
    load: (_edition, _options, players) => ({
      setup: () => ({ left: 4, turns: 0, winner: null }),
      legalActions: ({ left, turns }, seat) =>
        seat === turns % players
          ? [2, 1].filter((count) => count <= left).map((count) => ({ count, type: "take-away" }))
          : [],
      apply(state, seat, { count }) {
        state.left -= count;
        state.turns += 1;
        if (state.left <= 0) state.winner = seat;
      },
      view: (state) => ({ ...state }),
      outcome: ({ winner }) => (winner === null ? null : { winners: [winner], ending: "last" }),
      ...rules,
    }),
    ...members,
  });
  return async (players = 2) => new Match(await loadGame(game, {}, players), { seed: 1 });
}

function hintIn({ loaded: { game, rules }, referee, position }) {
  return game.hint(referee.prompt(position, 0), rules, {});
}

test("by default, a listed action is allowed whatever the order of its fields, and any other is refused", async () => {
  const match = await nim()();
  expect(() => match.act(1, { type: "take-away", count: 1 })).toThrow("You have no move to make now.");
  expect(() => match.act(0, { type: "take-away", count: 3 })).toThrow("That move is not allowed now.");
  match.act(0, { type: "take-away", count: 1 });
  expect(match.history.map(({ position }) => position.state.left)).toEqual([4, 3]);
});

test("by default, the game waits on each seat that has an action, and a timer plays its first", async () => {
  const match = await nim()(3);
  for (const seat of [0, 1]) match.act(seat, { type: "take-away", count: 1 });
  expect(match.waitingOn()).toEqual([2]);
  expect(match.referee.defaultAction(match.position, 2)).toEqual({ type: "take-away", count: 2 });
});

test("by default, a label is made of an action's type and fields", async () => {
  const match = await nim()();
  expect(match.moves(0).map(({ label }) => label)).toEqual(["Take away: count 2", "Take away: count 1"]);
});

test("the default hint is the move of the game's own hard bot, or of the default one", async () => {
  expect(hintIn(await nim()()).action.count).toBe(1);
  const greedy = { bot: () => ({ choose: ({ actions }) => actions[0] }) };
  expect(hintIn(await nim({}, greedy)()).action.count).toBe(2);
});

test("a step that runs away while a bot tries it out is stopped too", async () => {
  const apply = (_state, _seat, _action, step) => {
    for (;;) step.emit({ type: "again" });
  };
  const match = await nim({ apply })();
  expect(() => hintIn(match)).toThrow(RunawayStepError);
});

test("the default bot still chooses in a game that never ends, and lets a useless optional action go by", async () => {
  const { loaded, referee, position } = await nim({ apply() {} })();
  const bot = loaded.game.bot("easy", loaded.rules, {});
  const prompt = referee.prompt(position, 0);
  expect(prompt.actions).toContainEqual(bot.choose(prompt));
  expect(bot.choose({ ...prompt, mustAct: false })).toBeNull();
});

test("the default bot sees that a cue comes before the next player's move", async () => {
  // The cue gives the game to seat 0 if two are left, and to seat 1 otherwise.
  const clock = {
    nextCue: () => 1500,
    applyCue: (state) => void (state.winner = state.left === 2 ? 0 : 1),
    botActsAt: ({ turns }) => 1000 * (turns + 1),
  };
  const { loaded, referee, position } = await nim({ clock })();
  const prompt = { ...referee.prompt(position, 0), chance: quickChance(1) };
  expect(loaded.game.bot("medium", loaded.rules, {}).choose(prompt).count).toBe(2);
});

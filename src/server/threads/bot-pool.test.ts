import { expect, onTestFinished, test, vi } from "vitest";
import { builtInEdition } from "../../editions/folder.ts";
import { quickChance } from "../../engine/chance.ts";
import { loadGame } from "../../engine/load.ts";
import { Match } from "../../engine/match.ts";
import { findGame } from "../../games/index.ts";
import { Metrics } from "../metrics.ts";
import { BotPool } from "./bot-pool.ts";

const PATIENT = { searches: 1, share: 2, milliseconds: 150_000 };

async function poolWith(limits) {
  const log = { warn: vi.fn(), error: vi.fn() };
  const metrics = new Metrics();
  const pool = new BotPool(log, metrics, { ...PATIENT, ...limits });
  onTestFinished(() => pool.close());
  const loaded = await loadGame(findGame("avatar"), builtInEdition("avatar"), 2);
  const match = new Match(loaded, { seed: 1 });
  const [seat] = match.waitingOn();
  match.act(seat, { type: "roll-invasion" });
  return { pool, log, metrics, loaded, prompt: () => match.referee.prompt(match.position, seat) };
}

test("hard searches on another thread, while quicker bots go on", async () => {
  const { pool, log, loaded, prompt } = await poolWith();
  const order = [];
  const ask = (level) => pool.think(loaded, level, prompt()).finally(() => order.push(level));
  const [move] = await Promise.all([ask("hard"), ask("medium")]);
  const chance = quickChance(prompt().chance.below(2 ** 32));
  expect(move).toEqual(loaded.game.bot("hard", loaded.rules, {}).choose({ ...prompt(), chance }));
  expect(order).toEqual(["medium", "hard"]);
  expect(log.warn).not.toHaveBeenCalled();
});

test.each([
  ["is late", { milliseconds: 1 }, {}, 'gamenight_searches_skipped_total{reason="late"} 1', []],
  ["fails", {}, { edition: {} }, "gamenight_faults_total 1", [expect.stringContaining("missing")]],
])("when a search %s, medium moves and it is counted", async (_how, limits, damage, metric, errors) => {
  const { pool, log, metrics, loaded, prompt } = await poolWith(limits);
  const bot = vi.fn(loaded.game.bot);
  const move = await pool.think({ ...loaded, game: { ...loaded.game, bot }, ...damage }, "hard", prompt());
  expect(prompt().actions).toContainEqual(move);
  expect(bot.mock.calls.map(([level]) => level)).toEqual(["medium"]);
  expect(await metrics.text()).toContain(metric);
  expect(log.error.mock.calls.map(([{ err }]) => err.message)).toEqual(errors);
});

test("being busy is a metric and one line, however many searches are skipped", async () => {
  const { pool, log, metrics, loaded, prompt } = await poolWith({ searches: 0 });
  for (let table = 0; table < 45; table++) await pool.think(loaded, "hard", prompt(), String(table));
  expect(await metrics.text()).toContain('gamenight_searches_skipped_total{reason="full"} 45');
  expect(log.warn.mock.calls).toEqual([[expect.stringContaining("The bots are busy")]]);
  expect(log.error).not.toHaveBeenCalled();
});

test("past the bound of the queue, a hint is refused at once", async () => {
  const { pool, log, loaded, prompt } = await poolWith();
  const first = pool.hint(loaded, prompt());
  await expect(pool.hint(loaded, prompt())).rejects.toThrow(
    "too busy to give a hint: the limit is 1 searches",
  );
  expect(log.warn).toHaveBeenCalledOnce();
  expect(prompt().actions).toContainEqual((await first).action);
});

test("one client's searches cannot fill the queue", async () => {
  const { pool, log, loaded, prompt } = await poolWith({ searches: 2, share: 1 });
  const asked = ["greedy", "greedy", "modest"].map((client) => pool.think(loaded, "hard", prompt(), client));
  const [first, second, other] = await Promise.allSettled(asked);
  expect(second.reason.message).toBe("Too many searches are waiting: the limit is 1. Try again.");
  expect(prompt().actions).toEqual(expect.arrayContaining([first.value, other.value]));
  expect(log.warn).not.toHaveBeenCalled();
});

test("a worker loads Naboo's physics", async () => {
  const { pool } = await poolWith();
  const loaded = await loadGame(findGame("naboo"), builtInEdition("naboo"), 2);
  const { referee, position } = new Match(loaded);
  expect((await pool.hint(loaded, referee.prompt(position, 0))).action).toEqual({ type: "roll" });
});

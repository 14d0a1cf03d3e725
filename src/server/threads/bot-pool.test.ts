import { expect, onTestFinished, test, vi } from "vitest";
import { builtInEdition } from "../../editions/folder.ts";
import { quickChance } from "../../engine/chance.ts";
import { loadGame } from "../../engine/load.ts";
import { Match } from "../../engine/match.ts";
import { findGame } from "../../games/index.ts";
import { BotPool } from "./bot-pool.ts";
import { serve } from "../server.testkit.ts";

const PATIENT = { searches: 1, share: 2, milliseconds: 150_000 };

async function poolWith(limits) {
  const log = { warn: vi.fn(), error: vi.fn() };
  const pool = new BotPool(log, { ...PATIENT, ...limits });
  onTestFinished(() => pool.close());
  const loaded = await loadGame(findGame("avatar"), builtInEdition("avatar"), 2);
  const match = new Match(loaded, { seed: 1 });
  const [seat] = match.waitingOn();
  match.act(seat, { type: "roll-invasion" });
  return { pool, log, loaded, prompt: () => match.referee.prompt(match.position, seat) };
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
  ["is late", { milliseconds: 1 }, {}, "aborted"],
  ["fails", {}, { edition: {} }, "missing"],
])("when a search %s, medium moves and it is logged", async (_how, limits, damage, cause) => {
  const { pool, log, loaded, prompt } = await poolWith(limits);
  const bot = vi.fn(loaded.game.bot);
  const move = await pool.think({ ...loaded, game: { ...loaded.game, bot }, ...damage }, "hard", prompt());
  expect(prompt().actions).toContainEqual(move);
  expect(bot.mock.calls.map(([level]) => level)).toEqual(["medium"]);
  expect(log.warn.mock.calls[0][0].err.message).toContain(cause);
});

test("past the bound of the queue, a hint is refused at once", async () => {
  const { pool, log, loaded, prompt } = await poolWith();
  const first = pool.advise(loaded, prompt());
  await expect(pool.advise(loaded, prompt())).rejects.toThrow("too busy");
  expect(log.warn.mock.calls[0][0].err.message).toContain("Too many searches");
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
  expect((await pool.advise(loaded, referee.prompt(position, 0))).action).toEqual({ type: "roll" });
});

async function tableWith(settings) {
  const server = await serve();
  const { id, seats } = await server.lay(settings);
  const [seat] = (await server.request(`api/tables/${id}`)).body.waitingOn;
  const hint = (asker) =>
    server.request(
      `api/tables/${id}/hint`,
      undefined,
      seats[asker] && { authorization: `Bearer ${seats[asker].token}` },
    );
  return { seat, hint, player: await server.join({ id, seats }, seat) };
}

test("a hint names one of the player's moves, and says why", async () => {
  const { seat, hint, player } = await tableWith();
  await player.act({ type: "roll-invasion" });
  const { actions } = await player.until((frame) => frame.view.phase === "movement");
  // On a busy machine a cold worker may be late, and then the answer is to ask again.
  const answer = () =>
    hint(seat).then(({ body }) => (body.why ? body : Promise.reject(new Error(body.message))));
  const { why, ...move } = await vi.waitFor(answer, { timeout: 150_000 });
  expect(actions).toContainEqual(move);
  expect(why).toMatch(/^[A-Z].{15,}\.$/);
});

test("a hint is refused to a spectator, out of turn, and where the table has none", async () => {
  const { seat, hint } = await tableWith();
  expect(await hint(null)).toEqual({ status: 403, body: { message: "Only a player can ask for a hint." } });
  expect(await hint(1 - seat)).toEqual({ status: 409, body: { message: "You have no move to make now." } });
  const strict = await tableWith({ hints: false });
  expect((await strict.hint(strict.seat)).body.message).toBe("Hints are turned off at this table.");
});

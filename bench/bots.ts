// How long `hard` thinks, what a larger budget changes, and what its thinking does to other tables: npm run bench:bots
import { setTimeout as sleep } from "node:timers/promises";
import fastify from "fastify";
import { quantile } from "simple-statistics";
import { builtInEdition } from "../src/editions/folder.ts";
import { quickChance } from "../src/engine/chance.ts";
import type { Game, Prompt } from "../src/engine/game.ts";
import { type LoadedGame, loadGame } from "../src/engine/load.ts";
import { GAMES } from "../src/games/index.ts";
import { playGames } from "../src/lab/simulate.ts";
import { Metrics } from "../src/server/metrics.ts";
import { BotPool } from "../src/server/threads/bot-pool.ts";
import { processorSeconds } from "./interleave.ts";

const CHOICES = 100;
const TICK = 5;
const BUDGETS = [12, 48, 400];
const LARGE_BUDGET = 2400;

interface Sample {
  loaded: LoadedGame;
  prompts: Prompt[];
}

/** Real choices from games between medium bots, at the game's largest table. */
async function sampleOf(game: Game): Promise<Sample> {
  const loaded = await loadGame(game, builtInEdition(game.id), Math.max(...game.playerCounts));
  const prompts = [...playGames({ loaded, games: 3, seed: 1, bots: ["medium"] })].flatMap(
    ({ history, referee }) =>
      history.flatMap(({ position }) =>
        referee.waitingOn(position).flatMap((seat) => referee.prompt(position, seat) ?? []),
      ),
  );
  const choices = prompts.filter(({ actions }) => actions.length > 1);
  return { loaded, prompts: quickChance(1).shuffled(choices).slice(0, CHOICES) };
}

function spread(milliseconds: number[]): object {
  const at = (share: number): number => Number(quantile(milliseconds, share).toFixed(1));
  return { "median ms": at(0.5), "p95 ms": at(0.95), "most ms": at(1) };
}

function thinkingTimes({ loaded: { game, rules, options }, prompts }: Sample): number[] {
  return prompts.map((prompt) => {
    const started = processorSeconds();
    game.bot("hard", rules, options).choose(prompt);
    return 1000 * (processorSeconds() - started);
  });
}

/** How often each budget gives the move that a far larger one gives. A hint is that move, before any aiming. */
function agreement({ loaded: { game, rules, options }, prompts }: Sample): object {
  const movesWith = (iterations: number): string[] =>
    prompts.map((prompt, seed) =>
      JSON.stringify(game.hint({ ...prompt, chance: quickChance(seed) }, rules, options, iterations)?.action),
    );
  const settled = movesWith(LARGE_BUDGET);
  return Object.fromEntries(
    BUDGETS.map((budget) => [
      `same move at ${budget}`,
      movesWith(budget).filter((move, index) => move === settled[index]).length / prompts.length,
    ]),
  );
}

/** How late the tables' thread gets to a timer while some work goes on. */
async function delaysDuring(work: () => Promise<unknown>): Promise<number[]> {
  const delays: number[] = [];
  let last = performance.now();
  const ticker = setInterval(() => {
    delays.push(Math.max(0, performance.now() - last - TICK));
    last = performance.now();
  }, TICK);
  await work();
  clearInterval(ticker);
  return delays;
}

const samples = await Promise.all(GAMES.map(sampleOf));
console.table(
  Object.fromEntries(samples.map((sample) => [sample.loaded.game.id, spread(thinkingTimes(sample))])),
);

console.table(Object.fromEntries(samples.map((sample) => [sample.loaded.game.id, agreement(sample)])));

const pool = new BotPool(fastify({ logger: true }).log, new Metrics());

async function searchAll(think: (loaded: LoadedGame, prompt: Prompt) => unknown): Promise<void> {
  for (const { loaded, prompts } of samples) {
    for (const prompt of prompts.slice(0, 10)) await Promise.all([think(loaded, prompt), sleep(TICK)]);
  }
}

const inPool = (): Promise<void> =>
  searchAll((loaded, prompt) => pool.think(loaded, "hard", prompt, "bench"));
const inPlace = (): Promise<void> =>
  searchAll(({ game, rules, options }, prompt) => game.bot("hard", rules, options).choose(prompt));
console.table({
  "delay with no search": spread(await delaysDuring(() => sleep(3000))),
  "delay with searches in the pool": spread(await delaysDuring(inPool)),
  "delay if they ran on the tables' thread": spread(await delaysDuring(inPlace)),
});
await pool.close();

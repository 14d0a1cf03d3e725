import { randomUUID } from "node:crypto";
import { availableParallelism } from "node:os";
import type { FastifyBaseLogger } from "fastify";
import type { Advice, BotLevel, Prompt, Tagged } from "../../engine/game.ts";
import type { LoadedGame } from "../../engine/load.ts";
import { Refusal } from "../../engine/refusal.ts";
import { startPool } from "../../workers/pool.ts";
import type { Task, Thought } from "./bot-worker.ts";
import { Holdings } from "../limits/per-client-counts.ts";

/** One core is left for the tables themselves. */
const THREADS = Math.max(1, availableParallelism() - 1);
const IDLE_BEFORE_LEAVING = 600_000;

interface PoolLimits {
  /** Running or waiting for a thread. */
  searches: number;
  /** Of those, for one table or one address. */
  share: number;
  /** For a search, counting its wait and the start of its thread. */
  milliseconds: number;
}

const USUAL: PoolLimits = { searches: 32 * THREADS, share: 4 * THREADS, milliseconds: 8000 };

/** Searches on threads of their own, so that no table waits for another's bot. */
export class BotPool {
  private readonly keys = new WeakMap<LoadedGame, string>();
  private readonly pool;
  private readonly searches = new Holdings();
  private isClosed = false;

  constructor(
    private readonly log: FastifyBaseLogger,
    private readonly limits = USUAL,
  ) {
    this.pool = startPool<Task, Thought>("bot-worker", import.meta.url, {
      minThreads: 0,
      maxThreads: THREADS,
      idleTimeout: IDLE_BEFORE_LEAVING,
    });
    this.pool.on("error", (fault: unknown) => log.error({ err: fault }, "A bot worker failed"));
  }

  /** Only `hard` searches, and only when the game waits on it for a real choice. */
  async think(loaded: LoadedGame, level: BotLevel, prompt: Prompt, client: string): Promise<Tagged | null> {
    const { game, rules, options } = loaded;
    const searches = level === "hard" && prompt.mustAct && prompt.actions.length > 1;
    if (!searches) return game.bot(level, rules, options).choose(prompt);
    const thought = await this.run(
      this.taskFor("move", loaded, prompt),
      client,
      "A search failed or was late, so medium moved",
    );
    return thought ? (thought.move ?? null) : game.bot("medium", rules, options).choose(prompt);
  }

  async advise(loaded: LoadedGame, prompt: Prompt, client: string): Promise<Advice | null> {
    const thought = await this.run(
      this.taskFor("advice", loaded, prompt),
      client,
      "A search for a hint failed or was late",
    );
    if (thought) return thought.advice ?? null;
    throw new Refusal("The bot is too busy to give a hint. Try again in a moment.", "unavailable");
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.pool.destroy();
  }

  private async run(task: Task, client: string, warning: string): Promise<Thought | null> {
    const { share } = this.limits;
    if (this.searches.of(client) >= share) {
      throw new Refusal(`Too many searches are waiting: the limit is ${share}. Try again.`, "unavailable");
    }
    const giveBack = this.searches.take(client);
    try {
      // Piscina's own `maxQueue` does not count tasks that can be aborted.
      if (this.searches.total > this.limits.searches) throw new Error("Too many searches are waiting");
      const signal = AbortSignal.timeout(this.limits.milliseconds);
      return this.isClosed ? null : await this.pool.run(task, { signal });
    } catch (fault) {
      if (!this.isClosed) this.log.warn({ err: fault, game: task.table.game }, warning);
      return null;
    } finally {
      giveBack();
    }
  }

  private taskFor(wants: Task["wants"], loaded: LoadedGame, { chance, ...prompt }: Prompt): Task {
    const { game, edition, players, options } = loaded;
    const key = this.keys.get(loaded) ?? randomUUID();
    this.keys.set(loaded, key);
    return {
      wants,
      table: { key, game: game.id, edition, players, options },
      prompt,
      seed: chance.below(2 ** 32),
    };
  }
}

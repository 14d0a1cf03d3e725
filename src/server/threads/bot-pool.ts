import { availableParallelism } from "node:os";
import type { FastifyBaseLogger } from "fastify";
import type { ExplainedAction, BotLevel, Prompt, Tagged } from "../../engine/game.ts";
import type { LoadedGame } from "../../engine/load.ts";
import { Refusal } from "../../engine/refusal.ts";
import { startPool } from "../../workers/pool.ts";
import { needsSearch, type SearchRequest, searchRequest, type SearchResult } from "../../service/search.ts";
import type { Metrics } from "../metrics.ts";
import { PerClientCounts } from "../limits/per-client-counts.ts";

/** One core is left for the tables themselves. */
const THREADS = Math.max(1, availableParallelism() - 1);
const IDLE_TIMEOUT = 600_000;
/** Being busy is logged again only after this long without it. */
const CALM_FOR = 600_000;

interface PoolLimits {
  /** Running or waiting for a thread. */
  searches: number;
  /** Of those, for one table or one address. */
  share: number;
  /** For a search, counting its wait and the start of its thread. */
  milliseconds: number;
}

const DEFAULT_LIMITS: PoolLimits = { searches: 32 * THREADS, share: 4 * THREADS, milliseconds: 8000 };

/** Searches on threads of their own, so that no table waits for another's bot. */
export class BotPool {
  private readonly pool;
  private readonly searches = new PerClientCounts();
  private isClosed = false;
  private lastBusyAt = -Infinity;

  constructor(
    private readonly log: FastifyBaseLogger,
    private readonly metrics: Pick<Metrics, "skippedSearches" | "faults">,
    private readonly limits = DEFAULT_LIMITS,
  ) {
    this.pool = startPool<SearchRequest, SearchResult>("bot-worker", import.meta.url, {
      minThreads: 0,
      maxThreads: THREADS,
      idleTimeout: IDLE_TIMEOUT,
    });
    this.pool.on("error", (fault: unknown) => log.error({ err: fault }, "A bot worker failed"));
  }

  async think(loaded: LoadedGame, level: BotLevel, prompt: Prompt, client: string): Promise<Tagged | null> {
    const { game, rules, options } = loaded;
    if (!needsSearch(level, prompt)) return game.bot(level, rules, options).choose(prompt);
    const result = await this.run(searchRequest("move", loaded, prompt), client);
    return result ? (result.move ?? null) : game.bot("medium", rules, options).choose(prompt);
  }

  async hint(loaded: LoadedGame, prompt: Prompt, client: string): Promise<ExplainedAction | null> {
    const result = await this.run(searchRequest("hint", loaded, prompt), client);
    if (result) return result.hint ?? null;
    throw new Refusal(`The bot is too busy to give a hint: ${this.limitsInWords}. Try again.`, "unavailable");
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.pool.destroy();
  }

  private get limitsInWords(): string {
    const { searches, milliseconds } = this.limits;
    return `the limit is ${searches} searches at once, and ${milliseconds / 1000} seconds for each`;
  }

  /** Answers `null` for a search that there is no room or time for, or that fails. */
  private async run(request: SearchRequest, client: string): Promise<SearchResult | null> {
    const { share } = this.limits;
    if (this.searches.of(client) >= share) {
      throw new Refusal(`Too many searches are waiting: the limit is ${share}. Try again.`, "unavailable");
    }
    if (this.isClosed) return null;
    // Piscina's own `maxQueue` does not count tasks that can be aborted.
    if (this.searches.total >= this.limits.searches) {
      this.noteBusy("full");
      return null;
    }
    const release = this.searches.add(client);
    const signal = AbortSignal.timeout(this.limits.milliseconds);
    try {
      return await this.pool.run(request, { signal });
    } catch (fault) {
      if (signal.aborted) this.noteBusy("late");
      else this.noteFailure(fault, request);
      return null;
    } finally {
      release();
    }
  }

  private noteBusy(reason: "full" | "late"): void {
    this.metrics.skippedSearches.inc({ reason });
    const now = performance.now();
    if (now - this.lastBusyAt > CALM_FOR) {
      this.log.warn(
        `The bots are busy, so medium moves for hard, and hints are refused: ${this.limitsInWords}`,
      );
    }
    this.lastBusyAt = now;
  }

  private noteFailure(fault: unknown, { table, wants }: SearchRequest): void {
    if (this.isClosed) return;
    this.metrics.faults.inc();
    this.log.error({ err: fault, game: table.game }, `A search for a ${wants} failed`);
  }
}

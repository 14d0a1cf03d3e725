import { availableParallelism } from "node:os";
import { setImmediate as afterOtherWork } from "node:timers/promises";
import type { FastifyBaseLogger } from "fastify";
import { builtInEdition } from "../editions/folder.ts";
import type { Tagged } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import { findGame, GAMES } from "../games/index.ts";
import type { ServiceEnvironment } from "../service/service.ts";
import type { Relay } from "../table/environment.ts";
import type { BotPool } from "./threads/bot-pool.ts";
import type { ReviewThread } from "./threads/review-thread.ts";
import { FairQueue } from "./limits/fair-queue.ts";
import type { Metrics } from "./metrics.ts";
import { realTime } from "./real-time.ts";
import type { ServerSettings } from "./settings.ts";
import type { Storage } from "./storage.ts";

/** On PostgreSQL without Redis, a server learns of others' steps from the database alone. */
const SILENT_RELAY: Relay = { subscribe: () => () => undefined, publish: () => Promise.resolve(0) };

/** What this server gives the service to work with. */
export function serviceEnvironment(
  settings: ServerSettings,
  { store, relay }: Storage,
  metrics: Metrics,
  pool: BotPool,
  reviews: ReviewThread,
  log: FastifyBaseLogger,
): ServiceEnvironment {
  const shots = new FairQueue("shots", { intervalCap: 1, interval: 1000 / settings.shotsPerSecond });
  const bots = new FairQueue("bots", { concurrency: availableParallelism() });
  metrics.gauge("shots_waiting", "Shots that are waiting their turn.", () => shots.size);
  metrics.gauge("bots_waiting", "Bots that are waiting their turn to think.", () => bots.size);
  if (relay) metrics.gauge("redis_up", "1 while Redis is connected.", () => Number(relay.isConnected));
  return {
    store,
    games: GAMES,
    findGame,
    builtInFiles: builtInEdition,
    allowSeed: settings.allowSeed,
    scheduler: realTime,
    wallTime: () => Date.now(),
    relay: settings.databaseUrl === undefined ? undefined : (relay ?? SILENT_RELAY),
    waitForCostlyAction: (client) => shots.add(client, () => Promise.resolve()),
    hint: (loaded, prompt, client) => pool.hint(loaded, prompt, client),
    review: (record, onProgress) => reviews.review(record, onProgress),
    askBot(loaded, level, prompt, client) {
      const think = (): Promise<Tagged | null> => pool.think(loaded, level, prompt, client);
      // A search waits in the pool's own queue, where it holds up no quicker bot.
      return level === "hard" ? think() : bots.add(client, () => afterOtherWork().then(think));
    },
    report(fault, table) {
      // With no cause, it is only a full queue or a table that has closed.
      if (fault instanceof Refusal && !fault.cause) return metrics.refusals.inc({ kind: fault.kind });
      metrics.faults.inc();
      log.error({ err: fault, table }, "A table met a fault");
    },
  };
}

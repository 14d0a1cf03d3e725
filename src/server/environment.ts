import { availableParallelism } from "node:os";
import { setImmediate as afterOtherWork } from "node:timers/promises";
import type { FastifyBaseLogger } from "fastify";
import type { Tagged } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Ports, Relay } from "../table/environment.ts";
import type { BotPool } from "./threads/bot-pool.ts";
import { FairQueue } from "./limits/fair-queue.ts";
import type { Metrics } from "./metrics.ts";
import { realTime } from "./real-time.ts";
import type { Settings } from "./settings.ts";
import { StoredShelf } from "../service/game-loader.ts";
import type { Storage } from "./storage.ts";

/** On PostgreSQL without Redis, a server learns of others' steps from the database alone. */
const NO_NEWS: Relay = { listen: () => () => undefined, tell: () => Promise.resolve(0) };

export function portsFor(
  settings: Settings,
  { store, relay }: Storage,
  metrics: Metrics,
  pool: BotPool,
  log: FastifyBaseLogger,
): Ports {
  const shots = new FairQueue("shots", { intervalCap: 1, interval: 1000 / settings.shotsPerSecond });
  const bots = new FairQueue("bots", { concurrency: availableParallelism() });
  metrics.gauge("shots_waiting", "Shots that are waiting their turn.", () => shots.size);
  metrics.gauge("bots_waiting", "Bots that are waiting their turn to think.", () => bots.size);
  if (relay) metrics.gauge("redis_up", "1 while Redis is connected.", () => Number(relay.isConnected));
  return {
    store,
    shelf: new StoredShelf(store),
    scheduler: realTime,
    relay: settings.databaseUrl === undefined ? undefined : (relay ?? NO_NEWS),
    awaitCostlyTurn: (client) => shots.add(client, () => Promise.resolve()),
    think(loaded, level, prompt, client) {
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

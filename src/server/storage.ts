import type { FastifyBaseLogger } from "fastify";
import { Refusal } from "../engine/refusal.ts";
import type { SqlStore } from "../store/sql-store.ts";
import { openSqlite } from "../store/sqlite.ts";
import type { RedisRelay } from "./cluster/redis-relay.ts";
import type { ServerSettings } from "./settings.ts";

export interface Storage {
  store: SqlStore;
  relay?: RedisRelay;
}

/** SQLite for a server on its own, which then loads neither of a cluster's clients. */
export async function openStorage(settings: ServerSettings, log: FastifyBaseLogger): Promise<Storage> {
  const { data, databaseUrl, redisUrl } = settings;
  if (databaseUrl === undefined) {
    if (redisUrl === undefined) return { store: await openSqlite(data) };
    throw new Refusal("--redis-url joins servers that share PostgreSQL, so it needs --database-url too.");
  }
  const { openPostgres } = await import("../store/postgres.ts");
  const store = await openPostgres(databaseUrl, (err) =>
    log.warn({ err }, "A connection to PostgreSQL broke"),
  );
  if (redisUrl === undefined) return { store };
  const { RedisRelay } = await import("./cluster/redis-relay.ts");
  const relay = new RedisRelay(redisUrl, (err) =>
    log.warn({ err }, "Redis is away, so moves reach other servers late"),
  );
  await relay.connect();
  return { store, relay };
}

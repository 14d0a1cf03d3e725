import { Kysely, PostgresDialect, type PostgresPool, sql } from "kysely";
import pg from "pg";
import { Refusal } from "../engine/refusal.ts";
import { migrate, type Schema } from "./schema.ts";
import { SqlStore } from "./sql-store.ts";

const GIVE_UP_AFTER = 5000;

function connect(url: string, report: (fault: unknown) => void, limits: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: GIVE_UP_AFTER,
    // A server that freezes inside a transaction must not keep its locks.
    idle_in_transaction_session_timeout: GIVE_UP_AFTER,
    keepAlive: true,
    ...limits,
  });
  // A connection that breaks while it is lent out raises its error on the client, not on the pool.
  pool.on("error", () => undefined).on("connect", (client) => client.on("error", report));
  return pool;
}

/**
 * Kysely hands a connection back to the pool even if its query has timed out, and later queries then wait behind
 * that one. `pool.query` closes a connection whose query has failed. Through this there can be no transaction.
 */
function oneQueryAtATime(pool: pg.Pool): PostgresPool {
  const client = { query: pool.query.bind(pool), release: () => undefined };
  return { connect: () => Promise.resolve(client), end: () => pool.end() };
}

function databaseOn(pool: PostgresPool): Kysely<Schema> {
  return new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
}

/** Makes the tables if they are not there. `report` is told of broken connections. */
export async function openPostgres(url: string, report: (fault: unknown) => void): Promise<SqlStore> {
  // A migration, or the wait for another server's, may take longer than any other query.
  const patient = databaseOn(connect(url, report, {}));
  try {
    await migrate(patient);
    // It changes nothing, but is refused by a standby, or for a user who may only read.
    await sql`delete from clocks where false`.execute(patient);
  } catch (fault) {
    if (fault instanceof Refusal || !(fault instanceof Error)) throw fault;
    const cause = fault.message || "no connection";
    throw new Refusal(`Cannot use the PostgreSQL database (${cause}). Check --database-url.`);
  } finally {
    await patient.destroy();
  }
  // PostgreSQL would not notice a closed connection while its query waits for a lock, so it gives up too.
  const pool = connect(url, report, { query_timeout: GIVE_UP_AFTER, statement_timeout: GIVE_UP_AFTER });
  const database = databaseOn(oneQueryAtATime(pool));
  return new SqlStore(database, {
    unpack: (array) => sql`jsonb_array_elements(cast(${array} as jsonb))`,
    write: (first, second) => (second ? sql`with first as (${first}) ${second}` : first).execute(database),
  });
}

import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import { Refusal } from "../engine/refusal.ts";
import { migrate, type Schema } from "./schema.ts";
import { SqlStore } from "./sql-store.ts";

const GIVE_UP_AFTER = 5000;

function connect(url: string, report: (fault: unknown) => void, limits: pg.PoolConfig): Kysely<Schema> {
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
  return new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
}

/** Makes the tables if they are not there. `report` is told of broken connections. */
export async function openPostgres(url: string, report: (fault: unknown) => void): Promise<SqlStore> {
  // A migration, or the wait for another server's, may take longer than any other query.
  const patient = connect(url, report, {});
  try {
    await migrate(patient);
  } catch (fault) {
    if (fault instanceof Refusal || !(fault instanceof Error)) throw fault;
    const cause = fault.message || "no connection";
    throw new Refusal(`Cannot use the PostgreSQL database (${cause}). Check --database-url.`);
  } finally {
    await patient.destroy();
  }
  const database = connect(url, report, { query_timeout: GIVE_UP_AFTER });
  return new SqlStore(database, {
    unpack: (array) => sql`jsonb_array_elements(cast(${array} as jsonb))`,
    // Never a transaction: a `begin` that timed out would leave its connection open, and later writes uncommitted.
    write: (first, second) => (second ? sql`with first as (${first}) ${second}` : first).execute(database),
  });
}

import { type Kysely, type Migration, Migrator } from "kysely";
import { Refusal } from "../engine/refusal.ts";

export interface Schema {
  editions: { id: string; game: string; files: string };
  tables: {
    id: string;
    game: string;
    edition_id: string;
    chance_key: string;
    join_code: string;
    created_at: number;
  };
  /** `body` is the rest of the row, as JSON. */
  steps: {
    table_id: string;
    seq: number;
    stamp: number;
    action_key: string | null;
    has_checkpoint: 0 | 1;
    stored_at: number;
    body: string;
  };
  clocks: { table_id: string; play_time: number };
  /** `body` is the whole club, as JSON. */
  clubs: { id: string; token_hash: string; revision: number; body: string };
  /** `result` is JSON, once the game is over. It outlasts its table, so `table_id` is no foreign key. */
  club_games: { table_id: string; club_id: string; added_at: number; result: string | null };
  hinted_tables: { table_id: string };
  /** `body` is the rest of the subscription, as JSON with a `format`. */
  push_subscriptions: {
    table_id: string;
    token_hash: string;
    endpoint: string;
    told_turn: number;
    added_at: number;
    body: string;
  };
  /** `body` is JSON with a `format`. */
  server_keys: { name: string; body: string };
  /** `body` is the review, as JSON. */
  reviews: { table_id: string; version: number; body: string };
}

async function createTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("editions")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("game", "text", (column) => column.notNull())
    .addColumn("files", "text", (column) => column.notNull())
    .execute();
  await schema
    .createTable("tables")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("game", "text", (column) => column.notNull())
    .addColumn("edition_id", "text", (column) => column.notNull().references("editions.id"))
    .addColumn("chance_key", "text", (column) => column.notNull())
    .addColumn("join_code", "text", (column) => column.notNull())
    .addColumn("created_at", "double precision", (column) => column.notNull())
    .execute();
  await schema.createIndex("tables_by_join_code").on("tables").column("join_code").execute();
  await schema
    .createTable("steps")
    .addColumn("table_id", "text", (column) => column.notNull().references("tables.id").onDelete("cascade"))
    .addColumn("seq", "integer", (column) => column.notNull())
    .addColumn("stamp", "integer", (column) => column.notNull())
    .addColumn("action_key", "text")
    .addColumn("has_checkpoint", "integer", (column) => column.notNull())
    .addColumn("stored_at", "double precision", (column) => column.notNull())
    .addColumn("body", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("steps_key", ["table_id", "seq"])
    .execute();
  await schema
    .createTable("clocks")
    .addColumn("table_id", "text", (column) =>
      column.primaryKey().references("tables.id").onDelete("cascade"),
    )
    .addColumn("play_time", "double precision", (column) => column.notNull())
    .execute();
}

async function createClubs({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("clubs")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("token_hash", "text", (column) => column.notNull().unique())
    .addColumn("revision", "integer", (column) => column.notNull())
    .addColumn("body", "text", (column) => column.notNull())
    .execute();
  await schema
    .createTable("club_games")
    .addColumn("table_id", "text", (column) => column.primaryKey())
    .addColumn("club_id", "text", (column) => column.notNull().references("clubs.id").onDelete("cascade"))
    .addColumn("added_at", "double precision", (column) => column.notNull())
    .addColumn("result", "text")
    .execute();
  await schema.createIndex("club_games_by_club").on("club_games").column("club_id").execute();
  await schema
    .createTable("hinted_tables")
    .addColumn("table_id", "text", (column) =>
      column.primaryKey().references("tables.id").onDelete("cascade"),
    )
    .execute();
}

async function createTurnNotices({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("push_subscriptions")
    .addColumn("table_id", "text", (column) => column.notNull().references("tables.id").onDelete("cascade"))
    .addColumn("token_hash", "text", (column) => column.notNull())
    .addColumn("endpoint", "text", (column) => column.notNull())
    .addColumn("told_turn", "integer", (column) => column.notNull())
    .addColumn("added_at", "double precision", (column) => column.notNull())
    .addColumn("body", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("push_subscriptions_key", ["table_id", "token_hash", "endpoint"])
    .execute();
  await schema
    .createIndex("push_subscriptions_by_endpoint")
    .on("push_subscriptions")
    .column("endpoint")
    .execute();
  await schema
    .createTable("server_keys")
    .addColumn("name", "text", (column) => column.primaryKey())
    .addColumn("body", "text", (column) => column.notNull())
    .execute();
}

async function createReviews({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("reviews")
    .addColumn("table_id", "text", (column) =>
      column.primaryKey().references("tables.id").onDelete("cascade"),
    )
    .addColumn("version", "integer", (column) => column.notNull())
    .addColumn("body", "text", (column) => column.notNull())
    .execute();
}

/** The database's format is the last of these that it has been through. A released one never changes. */
export const MIGRATIONS: Record<string, Migration> = {
  "0001-tables": { up: createTables },
  // Rows now hold a table's config in its format 2. No table changes, but an earlier release must not read on.
  "0002-people": { up: () => Promise.resolve() },
  "0003-clubs": { up: createClubs },
  "0004-turn-notices": { up: createTurnNotices },
  "0005-reviews": { up: createReviews },
};

export async function migrate(database: Kysely<Schema>): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db: database, provider }).migrateToLatest();
  if (error instanceof Error && error.message.includes("previously executed migration")) {
    throw new Refusal(
      "The database was written by a newer Gamenight, and is left as it is. Update Gamenight.",
    );
  }
  if (error) throw error instanceof Error ? error : new Error("A migration failed", { cause: error });
}

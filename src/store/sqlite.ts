import { accessSync, constants, mkdirSync } from "node:fs";
import { join } from "node:path";
import { Kysely, SqliteDialect } from "kysely";
import Database from "libsql";
import { Refusal } from "../engine/refusal.ts";
import { migrate, type Schema } from "./schema.ts";
import { SqlStore } from "./sql-store.ts";

const DATABASE_FILE = "gamenight.db";

async function connect(folder: string): Promise<Kysely<Schema>> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  accessSync(folder, constants.W_OK);
  const file = new Database(join(folder, DATABASE_FILE));
  file.exec("PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL");
  file.exec("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
  const database = new Kysely<Schema>({ dialect: new SqliteDialect({ database: file }) });
  await migrate(database);
  return database;
}

/** Makes the folder and the database if they are not there. */
export async function openSqlite(folder: string): Promise<SqlStore> {
  try {
    return new SqlStore(await connect(folder));
  } catch (fault) {
    if (fault instanceof Refusal || !(fault instanceof Error)) throw fault;
    throw new Refusal(
      `Cannot write to the data folder ${folder} (${fault.message}). Choose another with --data.`,
    );
  }
}

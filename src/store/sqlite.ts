import { accessSync, constants, mkdirSync } from "node:fs";
import { join } from "node:path";
import { Kysely, sql, type SqliteDatabase, SqliteDialect, type SqliteStatement } from "kysely";
import Database from "libsql";
import { Refusal } from "../engine/refusal.ts";
import { migrate, type Schema } from "./schema.ts";
import { SqlStore } from "./sql-store.ts";

export const DATABASE_FILE = "gamenight.db";

export function openFile(path: string): Database.Database {
  const file = new Database(path);
  file.exec("PRAGMA busy_timeout = 5000; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
  return file;
}

/** SQLite does not wait for the lock that this needs. Whoever holds it is starting too, and makes the switch. */
function switchToWriteAheadLog(file: Database.Database): void {
  try {
    file.exec("PRAGMA journal_mode = WAL");
  } catch (fault) {
    if (!(fault instanceof Error && "code" in fault && fault.code === "SQLITE_BUSY")) throw fault;
  }
}

/** Kysely would compile each statement anew. The store has only a fixed few. */
function withKeptStatements(file: Database.Database): SqliteDatabase {
  const kept = new Map<string, SqliteStatement>();
  return {
    close: () => file.close(),
    prepare(text) {
      const statement = kept.get(text) ?? file.prepare(text);
      kept.set(text, statement);
      return statement;
    },
  };
}

async function connect(folder: string): Promise<Kysely<Schema>> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  accessSync(folder, constants.W_OK);
  const file = openFile(join(folder, DATABASE_FILE));
  const database = new Kysely<Schema>({ dialect: new SqliteDialect({ database: withKeptStatements(file) }) });
  try {
    // On SQLite, Kysely neither locks out another process nor undoes half a migration.
    file.exec("BEGIN IMMEDIATE");
    await migrate(database);
    file.exec("COMMIT");
  } catch (fault) {
    if (file.inTransaction) file.exec("ROLLBACK");
    file.close();
    throw fault;
  }
  switchToWriteAheadLog(file);
  // Busy tables rewrite the same pages, so a longer log (20 MB) means fewer copies into the main file.
  file.exec("PRAGMA wal_autocheckpoint = 5000");
  return database;
}

/** Makes the folder and the database if they are not there. */
export async function openSqlite(folder: string): Promise<SqlStore> {
  try {
    return new SqlStore(await connect(folder), (array) => sql`json_each(${array})`);
  } catch (fault) {
    if (fault instanceof Refusal || !(fault instanceof Error)) throw fault;
    if ("code" in fault && ["SQLITE_NOTADB", "SQLITE_CORRUPT"].includes(String(fault.code))) {
      const path = join(folder, DATABASE_FILE);
      throw new Refusal(`${path} is damaged or not a database, and is left as it is. Restore a backup.`);
    }
    throw new Refusal(
      `Cannot write to the data folder ${folder} (${fault.message}). Choose another with --data.`,
    );
  }
}

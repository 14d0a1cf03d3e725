import type { SqliteDatabase, SqliteStatement } from "kysely";
import Database from "libsql";

export const DATABASE_FILE = "gamenight.db";

export function openFile(path: string): Database.Database {
  const file = new Database(path);
  file.exec("PRAGMA busy_timeout = 5000; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
  return file;
}

/** Kysely would compile each statement anew. The store has only a fixed few. */
export function withKeptStatements(file: Database.Database): SqliteDatabase {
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

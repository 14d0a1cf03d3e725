import { statSync } from "node:fs";
import type { SqliteDatabase, SqliteStatement } from "kysely";
import Database from "libsql";
import { Refusal } from "../engine/refusal.ts";

export const DATABASE_FILE = "gamenight.db";
const SMALLEST_PAGE = 512;

/** SQLite would take an emptied file for a new database, and delete the write-ahead log beside it. */
export function requireNotEmptied(path: string): void {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isFile() || found.size >= SMALLEST_PAGE) return;
  throw new Refusal(
    `${path} is empty or cut short (${found.size} bytes), and is left as it is. ` +
      "Restore a backup, or delete the file to start with no tables.",
  );
}

export function openFile(path: string): Database.Database {
  const file = new Database(path);
  file.exec("PRAGMA busy_timeout = 5000; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
  // On macOS a plain fsync stops at the drive's own cache. Other systems ignore this.
  file.exec("PRAGMA fullfsync = ON");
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

import { accessSync, constants, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { Kysely, type QueryResult, sql, SqliteDialect } from "kysely";
import type Database from "libsql";
import { Refusal } from "../engine/refusal.ts";
import { startPool } from "../workers/pool.ts";
import { migrate, type Schema } from "./schema.ts";
import { SqlStore } from "./sql-store.ts";
import { DATABASE_FILE, openFile, requireNotEmptied, withKeptStatements } from "./sqlite-file.ts";
import type { WriteRequest } from "./sqlite-worker.ts";
import type { Statement } from "./sqlite-writer.ts";

interface Writer {
  write(statements: Statement[]): Promise<QueryResult<unknown>>;
  close(): Promise<void>;
}

/**
 * Tables play on while this thread waits for the disk. If it dies and cannot start again, no move could be
 * stored, so the pool's error is left to end the process.
 */
function writerOnThread(path: string): Writer {
  const pool = startPool<WriteRequest, QueryResult<unknown>>("sqlite-worker", import.meta.url, {
    minThreads: 1,
    maxThreads: 1,
    concurrentTasksPerWorker: 100,
    recordTiming: false,
  });
  return { write: (statements) => pool.run({ path, statements }), close: () => pool.close() };
}

/** SQLite does not wait for the lock that this needs. Whoever holds it is starting too, and makes the switch. */
function switchToWriteAheadLog(file: Database.Database): void {
  try {
    file.exec("PRAGMA journal_mode = WAL");
  } catch (fault) {
    if (!(fault instanceof Error && "code" in fault && fault.code === "SQLITE_BUSY")) throw fault;
  }
}

/** SQLite opens a file that it may not write, and fails only at the first move. */
function requireWritable(path: string): void {
  for (const file of [path, `${path}-wal`, `${path}-shm`].filter((name) => existsSync(name))) {
    try {
      accessSync(file, constants.W_OK);
    } catch {
      throw new Refusal(
        `${file} is read-only. Let this user write to it, or choose another folder with --data.`,
      );
    }
  }
}

async function connect(folder: string): Promise<Kysely<Schema>> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  accessSync(folder, constants.W_OK);
  const path = join(folder, DATABASE_FILE);
  requireNotEmptied(path);
  requireWritable(path);
  const file = openFile(path);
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
  return database;
}

/** Makes the folder and the database if they are not there. */
export async function openSqlite(folder: string, startWriter = writerOnThread): Promise<SqlStore> {
  const path = join(folder, DATABASE_FILE);
  try {
    const database = await connect(folder);
    const writer = startWriter(path);
    await writer.write([]).catch(async (fault: unknown) => {
      await Promise.all([writer.close(), database.destroy()]);
      throw fault;
    });
    return new SqlStore(database, {
      unpack: (array) => sql`json_each(${array})`,
      write(first, second) {
        const compiled = (second ? [first, second] : [first]).map((statement) => statement.compile(database));
        return writer.write(compiled.map(({ sql, parameters }) => ({ sql, parameters })));
      },
      close: () => writer.close(),
    });
  } catch (fault) {
    if (fault instanceof Refusal || !(fault instanceof Error)) throw fault;
    if ("code" in fault && ["SQLITE_NOTADB", "SQLITE_CORRUPT"].includes(String(fault.code))) {
      throw new Refusal(`${path} is damaged or not a database, and is left as it is. Restore a backup.`);
    }
    throw new Refusal(
      `Cannot write to the data folder ${folder} (${fault.message}). Choose another with --data.`,
    );
  }
}

import type { CompiledQuery, QueryResult, SqliteDatabase } from "kysely";
import type Database from "libsql";
import { openFile, withKeptStatements } from "./sqlite-file.ts";

export type Statement = Pick<CompiledQuery, "sql" | "parameters">;

/** The one connection through which a server writes. */
export class SqliteWriter {
  private readonly file: Database.Database;
  private readonly statements: SqliteDatabase;

  constructor(path: string) {
    this.file = openFile(path);
    this.statements = withKeptStatements(this.file);
    // Busy tables rewrite the same pages, so a longer log (20 MB) means fewer copies into the main file.
    this.file.exec("PRAGMA wal_autocheckpoint = 5000; PRAGMA cache_size = -16000");
  }

  /** Commits all of the statements or none, and answers the last one's result. */
  write(statements: Statement[]): QueryResult<unknown> {
    let result: QueryResult<unknown> = { rows: [] };
    this.file.exec("BEGIN IMMEDIATE");
    try {
      for (const statement of statements) result = this.run(statement);
      this.file.exec("COMMIT");
      return result;
    } finally {
      if (this.file.inTransaction) this.file.exec("ROLLBACK");
    }
  }

  close(): void {
    this.file.close();
  }

  private run({ sql, parameters }: Statement): QueryResult<unknown> {
    const statement = this.statements.prepare(sql);
    if (statement.reader) return { rows: statement.all(parameters) };
    return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
  }
}

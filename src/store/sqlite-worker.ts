import type { QueryResult } from "kysely";
import { SqliteWriter, type Statement } from "./sqlite-writer.ts";

export interface WriteRequest {
  path: string;
  statements: Statement[];
}

let writer: SqliteWriter | undefined;

export default function write({ path, statements }: WriteRequest): QueryResult<unknown> {
  try {
    writer ??= new SqliteWriter(path);
    return writer.write(statements);
  } catch (fault) {
    // Between threads, libsql's own kind of error would lose its message, and any other kind a field such as `code`.
    if (!(fault instanceof Error && "code" in fault)) throw fault;
    throw new Error(fault.message, { cause: fault });
  }
}

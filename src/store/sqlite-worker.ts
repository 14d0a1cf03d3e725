import type { QueryResult } from "kysely";
import { SqliteWriter, type Statement } from "./sqlite-writer.ts";

export interface Task {
  path: string;
  statements: Statement[];
}

let writer: SqliteWriter | undefined;

export default function write({ path, statements }: Task): QueryResult<unknown> {
  writer ??= new SqliteWriter(path);
  return writer.write(statements);
}

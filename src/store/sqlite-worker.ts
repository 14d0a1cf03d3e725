import type { QueryResult } from "kysely";
import { SqliteWriter, type Statement } from "./sqlite-writer.ts";

export interface WriteRequest {
  path: string;
  statements: Statement[];
}

let writer: SqliteWriter | undefined;

export default function write({ path, statements }: WriteRequest): QueryResult<unknown> {
  writer ??= new SqliteWriter(path);
  return writer.write(statements);
}

import type { QueryResult, RawBuilder } from "kysely";
import { Refusal } from "../engine/refusal.ts";
import { reasonFor } from "./failure-reasons.ts";

/** All that is done differently in the two databases. */
export interface Dialect {
  /** SQL for a JSON array as rows with a column `value`. */
  unpack(array: string): RawBuilder<unknown>;
  /** Commits both statements or neither, and answers the last one's result. */
  write(first: RawBuilder<unknown>, second?: RawBuilder<unknown>): Promise<QueryResult<unknown>>;
  close?(): Promise<void>;
}

export function read<Result>(query: Promise<Result>, failure = "That could not be read"): Promise<Result> {
  return query.catch((cause: unknown) => {
    throw new Refusal(`${failure}: ${reasonFor(cause)}`, "unavailable", { cause });
  });
}

export function written<Result>(query: Promise<Result>): Promise<Result> {
  return read(query, "That could not be saved");
}

import type { TableEnvironment } from "../table/environment.ts";
import type { Row } from "../table/store.ts";

const ROWS_AT_ONCE = 200;

/** A table's whole log, without its checkpoints. It is read a part at a time, so that other tables play on. */
export async function allRows({ store, scheduler }: TableEnvironment, id: string): Promise<Row[]> {
  const rows: Row[] = [];
  for (;;) {
    const part = await store.rows(id, rows.at(-1)?.seq ?? -1, ROWS_AT_ONCE);
    for (const row of part) rows.push({ ...row, checkpoint: undefined });
    if (part.length < ROWS_AT_ONCE) return rows;
    await new Promise<void>((resume) => scheduler.after(0, resume));
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import type { SqlStore } from "../store/sql-store.ts";
import type { App, Context } from "./context.ts";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** Between batches, so that play does not wait for the clearing. */
const BREATHER = 50;

/** At the start and then every hour, deletes the tables that have had no step for `--keep-days`. */
export function forgetOldTables(app: App, { settings, tables }: Context, store: SqlStore): void {
  const { keepDays } = settings;
  if (keepDays === undefined) return;
  const closing = new AbortController();

  async function sweep(days: number): Promise<number> {
    const ids = await store.forgetIdleSince(Date.now() - days * DAY).catch((err: unknown) => {
      app.log.error({ err }, "Old tables could not be deleted");
      return [];
    });
    for (const id of ids) tables.abandon(id, `This table was deleted after ${days} days without a move.`);
    return ids.length;
  }

  async function keepSweeping(days: number): Promise<never> {
    for (;;) await sleep((await sweep(days)) > 0 ? BREATHER : HOUR, null, closing);
  }

  keepSweeping(keepDays).catch(() => undefined);
  app.addHook("preClose", (done) => {
    closing.abort();
    done();
  });
}

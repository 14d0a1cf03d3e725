import { setTimeout as sleep } from "node:timers/promises";
import { releaseTable } from "../service/clubs/results.ts";
import type { App, Context } from "./context.ts";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** So that play does not wait for the deleting. */
const BETWEEN_BATCHES = 50;

/** At the start and then every hour, deletes the tables that have had no step for `--keep-days`, but no finished game of a club. */
export function deleteOldTables(app: App, { settings, service, store }: Context): void {
  const { keepDays } = settings;
  if (keepDays === undefined) return;
  const closing = new AbortController();

  async function deleteIdleSince(time: number): Promise<string[]> {
    for (const id of await store.clubs.unfinishedIdleSince(time)) await releaseTable(service, id);
    return store.deleteIdleSince(time);
  }

  async function sweep(days: number): Promise<number> {
    const ids = await deleteIdleSince(Date.now() - days * DAY).catch((err: unknown) => {
      app.log.error({ err }, "Old tables could not be deleted");
      return [];
    });
    const message = `This table was deleted after ${days} days without a move.`;
    for (const id of ids) service.tables.closeAsDeleted(id, message);
    return ids.length;
  }

  async function keepSweeping(days: number): Promise<never> {
    for (;;) await sleep((await sweep(days)) > 0 ? BETWEEN_BATCHES : HOUR, null, closing);
  }

  keepSweeping(keepDays).catch(() => undefined);
  app.addHook("preClose", (done) => {
    closing.abort();
    done();
  });
}

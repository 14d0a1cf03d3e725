import { median } from "simple-statistics";
import { range } from "../../src/engine/lists.ts";
import { StoredShelf } from "../../src/service/game-loader.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { readSaved } from "../../src/table/saved-table.ts";
import { launchGamenight } from "./server-process.ts";
import { Party } from "./table-players.ts";

/** Each is as far past a checkpoint as the others. */
const LENGTHS = [225, 725, 2025];
const TRIES = 60;

/** No game of Avatar is this long, so its players move and take the move back, over and over. */
async function lengthen(party: Party, steps: number): Promise<void> {
  while (party.seq < steps) {
    await party.move();
    await party.undoIfAllowed();
  }
}

/** Reading a table back from SQLite, by the length of its log. */
export async function opening(): Promise<object[]> {
  const server = await launchGamenight();
  const parties = await Promise.all(LENGTHS.map(() => new Party(server, 1).sit()));
  await Promise.all(parties.map((party, index) => lengthen(party, LENGTHS[index] ?? 0)));
  const store = await openSqlite(server.data);
  const ports = { store, shelf: new StoredShelf(store), scheduler: { now: () => 0 } };
  const tables = parties.map((party) => ({ party, times: new Array<number>() }));
  for (const { party, times } of range(TRIES).flatMap(() => tables)) {
    const began = performance.now();
    await readSaved(party.id, ports);
    times.push(performance.now() - began);
  }
  const rows = tables.map(({ party, times }) => ({
    steps: party.seq,
    "median ms": Number(median(times).toFixed(2)),
  }));
  for (const party of parties) party.leave();
  await store.close();
  await server.stop();
  return rows;
}

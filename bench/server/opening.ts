import { median } from "simple-statistics";
import { range } from "../../src/engine/lists.ts";
import { findGame } from "../../src/games/index.ts";
import { builtInEdition } from "../../src/editions/folder.ts";
import { StoredGameLoader } from "../../src/service/game-loader.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { readSavedTable } from "../../src/table/saved-table.ts";
import { launchGamenight } from "./server-process.ts";
import { TablePlayers } from "./table-players.ts";

/** Each is as far past a checkpoint as the others. */
const LENGTHS = [225, 725, 2025];
const TRIES = 60;

/** No game of Avatar is this long, so its players move and take the move back, over and over. */
async function lengthen(players: TablePlayers, steps: number): Promise<void> {
  while (players.seq < steps) {
    await players.move();
    await players.undoIfAllowed();
  }
}

/** Reading a table back from SQLite, by the length of its log. */
export async function opening(): Promise<object[]> {
  const server = await launchGamenight();
  const groups = await Promise.all(LENGTHS.map(() => new TablePlayers(server, 1).startGame()));
  await Promise.all(groups.map((players, index) => lengthen(players, LENGTHS[index] ?? 0)));
  const store = await openSqlite(server.data);
  const loader = new StoredGameLoader(store, findGame, (game) => builtInEdition(game.id));
  const tables = groups.map((players) => ({ players, times: new Array<number>() }));
  for (const { players, times } of range(TRIES).flatMap(() => tables)) {
    const began = performance.now();
    await readSavedTable(players.id, { store, loader });
    times.push(performance.now() - began);
  }
  const rows = tables.map(({ players, times }) => ({
    steps: players.seq,
    "median ms": Number(median(times).toFixed(2)),
  }));
  for (const players of groups) players.leave();
  await store.close();
  await server.stop();
  return rows;
}

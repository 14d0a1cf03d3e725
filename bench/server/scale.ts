import { launchGamenight } from "./server-process.ts";
import { percentiles, playAtHumanPace, seatTables } from "./pace.ts";
import type { TablePlayers } from "./table-players.ts";

/** Long enough for the server to collect its whole heap about three times at 2,000 tables. */
const SECONDS = 240;
/** Every table is some way into its game, and so holds some history. */
const MOVES_BEFORE = 30;

async function playIn(players: TablePlayers): Promise<void> {
  for (let moves = 0; moves < MOVES_BEFORE; moves++)
    await (players.isOver ? players.startGame() : players.move());
}

async function measure(tables: number): Promise<object> {
  const server = await launchGamenight();
  const emptyHeap = await server.liveHeapMegabytes();
  const groups = await seatTables(server, tables);
  for (let first = 0; first < tables; first += 200)
    await Promise.all(groups.slice(first, first + 200).map(playIn));
  const cpu = server.cpu();
  const times = await playAtHumanPace(groups, SECONDS);
  const row = {
    tables,
    ...percentiles(times),
    "CPU ms a move": Number(((server.cpu() - cpu) / times.length).toFixed(2)),
    "peak MB": Math.round(server.peakMegabytes()),
    "heap KB a table": Math.round((1024 * ((await server.liveHeapMegabytes()) - emptyHeap)) / tables),
  };
  for (const players of groups) players.leave();
  await server.stop();
  return row;
}

/** Connected tables of Avatar at a human pace. A move's CPU includes its table's syncs and pings. */
export async function scale(): Promise<object[]> {
  return [await measure(200), await measure(2000)];
}

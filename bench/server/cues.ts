import { setTimeout as sleep } from "node:timers/promises";
import { range } from "../../src/engine/lists.ts";
import { openSqlite } from "../../src/store/sqlite.ts";
import { launchGamenight } from "./server-process.ts";
import { percentiles, playAtHumanPace } from "./pace.ts";
import { TablePlayers } from "./table-players.ts";

const TABLES = 100;
const SECONDS = 40;
const RACE = {
  game: "death-star",
  seats: [{ name: "Ann" }, { name: "Ben" }, { bot: "medium" }],
  options: { pace: "race", turnSeconds: 5 },
};

/** When each step first reached a table's players, and the wall time at which its play time was 0. */
class Arrivals {
  readonly times = new Map<number, number>();
  zero = Infinity;

  constructor(readonly players: TablePlayers) {
    players.onFrame = ({ seq, clock }) => {
      const now = performance.now();
      this.zero = Math.min(this.zero, now - clock.now);
      if (!this.times.has(seq)) this.times.set(seq, now);
    };
  }
}

/** From the play time at which a cue was due until a player had it. */
export async function cues(): Promise<object[]> {
  const server = await launchGamenight();
  const tables = range(TABLES).map((seed) => new Arrivals(new TablePlayers(server, seed, RACE)));
  const groups = tables.map(({ players }) => players);
  for (const players of groups) await players.startGame().then(() => sleep(5));
  await playAtHumanPace(groups, SECONDS);

  const store = await openSqlite(server.data);
  const delays: number[] = [];
  for (const { players, times, zero } of tables) {
    players.leave();
    for (const { seq, play } of await store.rows(players.id, 0)) {
      const arrival = times.get(seq);
      if (play?.input.kind === "cue" && arrival !== undefined) delays.push(arrival - zero - play.at);
    }
  }
  await store.close();
  await server.stop();
  return [{ tables: TABLES, seconds: SECONDS, ...percentiles(delays) }];
}

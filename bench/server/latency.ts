import { GAMES } from "../../src/games/index.ts";
import { launchGamenight } from "./server-process.ts";
import { percentiles } from "./pace.ts";
import { TablePlayers } from "./table-players.ts";

const MOVES = 1000;

/** From sending a move until it is stored and every other seat has it, at one table of each game. */
export async function latency(): Promise<object[]> {
  // One table here shoots far faster than people do, and would be timed waiting under the limit on shots.
  const server = await launchGamenight("--shots-per-second", "1000000");
  const rows: object[] = [];
  for (const { id: game, suggestedPlayers } of GAMES) {
    const seats = Array.from({ length: suggestedPlayers }, (_, seat) => ({ name: `Player ${seat}` }));
    const table = await new TablePlayers(server, 1, { game, seats }).startGame();
    const times: number[] = [];
    while (times.length < MOVES) {
      const time = await table.move();
      if (time === null) await table.startGame();
      else times.push(time);
    }
    table.leave();
    rows.push({ game, seats: seats.length, ...percentiles(times) });
  }
  await server.stop();
  return rows;
}

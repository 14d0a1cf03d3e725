import { performance } from "node:perf_hooks";
import { median } from "simple-statistics";
import { HEAP_FLAGS } from "../../src/cli/heap-flags.ts";
import { range } from "../../src/engine/lists.ts";
import { BoardgameIoPlayers } from "../boardgame-io/party.js";
import { launchCheckout, ServerProcess } from "./server-process.ts";
import { TablePlayers } from "./table-players.ts";

const TABLES = 200;
const WARM_UP_ROUNDS = 2;
const ROUNDS = 9;
/** A round is as many moves for every server, so all have as many games to end and tables to create. */
const MOVES = 10_000;

/** Every table plays until the round's moves are used up, so that none stands idle before the end. */
async function playRound({ server, tables }) {
  const [began, cpu] = [performance.now(), server.cpu()];
  let left = MOVES;
  const playing = tables.map(async (table) => {
    while (left-- > 0) {
      if (table.isOver) await table.startGame();
      if ((await table.move()) === null) throw new Error("A move was refused");
    }
  });
  await Promise.all(playing);
  const rateOver = (milliseconds) => (1000 * MOVES) / milliseconds;
  return {
    "moves a second": rateOver(performance.now() - began),
    "moves a second of the server's CPU": rateOver(server.cpu() - cpu),
  };
}

async function withPlayers(name, server, Players) {
  const tables = await Promise.all(range(TABLES).map((seed) => new Players(server, seed).startGame()));
  return { name, server, tables, rounds: [] };
}

function summary(figure, { name, rounds }, baseline) {
  const ratios = rounds.map((round, index) => round[figure] / baseline.rounds[index][figure]);
  return {
    figure,
    server: name,
    median: Math.round(median(rounds.map((round) => round[figure]))),
    "over boardgame.io": Number(median(ratios).toFixed(2)),
    "range of rounds": `${Math.min(...ratios).toFixed(2)}-${Math.max(...ratios).toFixed(2)}`,
  };
}

/** Avatar as fast as it will go, taking turns with boardgame.io and with any other built checkouts. */
export async function throughput({ against }) {
  const contenders = [await withPlayers("Gamenight", await launchCheckout("."), TablePlayers)];
  for (const folder of against) {
    contenders.push(await withPlayers(folder, await launchCheckout(folder), TablePlayers));
  }
  const other = await ServerProcess.start(() => [
    ...HEAP_FLAGS,
    "--import",
    "tsx",
    "bench/boardgame-io/server.js",
  ]);
  const baseline = await withPlayers("boardgame.io", other, BoardgameIoPlayers);
  contenders.push(baseline);

  for (let round = 1; round <= WARM_UP_ROUNDS + ROUNDS; round++) {
    for (const contender of contenders) {
      const rates = await playRound(contender);
      if (round > WARM_UP_ROUNDS) contender.rounds.push(rates);
    }
    console.error(`Round ${round} of ${WARM_UP_ROUNDS + ROUNDS} is done`);
  }
  for (const { server, tables } of contenders) {
    for (const table of tables) table.leave();
    await server.stop();
  }
  return Object.keys(baseline.rounds[0]).flatMap((figure) =>
    contenders.map((contender) => summary(figure, contender, baseline)),
  );
}

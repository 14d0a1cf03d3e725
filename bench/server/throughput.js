import { performance } from "node:perf_hooks";
import { median } from "simple-statistics";
import { HEAP_FLAGS } from "../../src/cli/heap-flags.ts";
import { range } from "../../src/engine/lists.ts";
import { PeerParty } from "../boardgame-io/party.js";
import { Launched, launchGamenight } from "./server-process.ts";
import { Party } from "./table-players.ts";

const TABLES = 200;
const ROUNDS = 9;
/** A round is as many moves for both, so both have as many games to end and tables to lay. */
const MOVES = 10_000;

/** Every table plays until the round's moves are used up, so that none stands idle before the end. */
async function round({ server, parties }) {
  const [began, cpu] = [performance.now(), server.cpu()];
  let left = MOVES;
  const playing = parties.map(async (party) => {
    while (left-- > 0) {
      if (party.isOver) await party.sit();
      if ((await party.move()) === null) throw new Error("A move was refused");
    }
  });
  await Promise.all(playing);
  const rateOver = (milliseconds) => (1000 * MOVES) / milliseconds;
  return {
    "moves a second": rateOver(performance.now() - began),
    "moves a second of the server's CPU": rateOver(server.cpu() - cpu),
  };
}

async function seated(server, Kind) {
  return { server, parties: await Promise.all(range(TABLES).map((seed) => new Kind(server, seed).sit())) };
}

/** Avatar as fast as it will go, taking turns with boardgame.io. The first two rounds only warm up. */
export async function throughput() {
  const ours = await seated(await launchGamenight(), Party);
  const theirs = await seated(
    await Launched.start(() => [...HEAP_FLAGS, "--import", "tsx", "bench/boardgame-io/server.js"]),
    PeerParty,
  );
  const rounds = [];
  while (rounds.length < ROUNDS + 2) {
    rounds.push([await round(ours), await round(theirs)]);
    console.error(`Round ${rounds.length} of ${ROUNDS + 2} is done`);
  }
  for (const { server, parties } of [ours, theirs]) {
    for (const party of parties) party.leave();
    await server.stop();
  }
  return Object.keys(rounds[0][0]).map((figure) => {
    const pairs = rounds.slice(2).map((pair) => pair.map((rates) => rates[figure]));
    const ratios = pairs.map(([our, their]) => our / their);
    return {
      figure,
      Gamenight: Math.round(median(pairs.map(([our]) => our))),
      "boardgame.io": Math.round(median(pairs.map(([, their]) => their))),
      ratio: Number(median(ratios).toFixed(2)),
      "range of rounds": `${Math.min(...ratios).toFixed(2)}-${Math.max(...ratios).toFixed(2)}`,
    };
  });
}

import { median } from "simple-statistics";
import type { Work } from "./engine.ts";

const ROUNDS = 9;
const SECONDS_A_TURN = 0.4;

/** Processor time, the garbage collector's threads included, so that other programs do not count. */
export function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

async function rateOf(work: Work, seconds: number): Promise<number> {
  const started = processorSeconds();
  let done = 0;
  while (processorSeconds() - started < seconds) done += await work();
  return done / (processorSeconds() - started);
}

/** Warms both up, lets them take turns, and gives the medians of the rounds. */
export async function compare(ours: Work, theirs: Work): Promise<object> {
  await rateOf(ours, 5 * SECONDS_A_TURN);
  await rateOf(theirs, 5 * SECONDS_A_TURN);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push({ ours: await rateOf(ours, SECONDS_A_TURN), theirs: await rateOf(theirs, SECONDS_A_TURN) });
  }
  const ratios = rounds.map((round) => round.ours / round.theirs);
  return {
    Gamenight: Math.round(median(rounds.map((round) => round.ours))),
    "boardgame.io": Math.round(median(rounds.map((round) => round.theirs))),
    ratio: Number(median(ratios).toFixed(1)),
    "range of rounds": `${Math.min(...ratios).toFixed(1)}-${Math.max(...ratios).toFixed(1)}`,
  };
}

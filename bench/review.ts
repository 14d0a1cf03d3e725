// Whether a review's luck averages zero and its skill orders the bots:
// npm run bench:review -- GAME [games] [players] [levels, such as random,easy]
import { mean, median, sampleStandardDeviation } from "simple-statistics";
import { builtInEdition } from "../src/editions/folder.ts";
import { BOT_LEVELS, type BotLevel } from "../src/engine/game.ts";
import { at, range, sum } from "../src/engine/lists.ts";
import { loadGame } from "../src/engine/load.ts";
import { findGame } from "../src/games/index.ts";
import { Z_95 } from "../src/lab/interval.ts";
import { playGame } from "../src/lab/simulate.ts";
import type { SeatReview } from "../src/protocol/review.ts";
import { reviewRecord } from "../src/review/review.ts";
import { processorSeconds } from "./interleave.ts";

const [id = "", amount = "48", size = "2", named = BOT_LEVELS.join()] = process.argv.slice(2);
if (!(Number(amount) >= 12))
  throw new Error("Give at least 12 games, so that every level meets every other.");
const levels = BOT_LEVELS.filter((level) => named.split(",").includes(level));
if (levels.length < 2) throw new Error(`Name at least two of ${BOT_LEVELS.join()}.`);
const game = findGame(id);
const players = Number(size);
const loaded = await loadGame(game, builtInEdition(id), players);

/** At a table of two, each level meets each other in turn, from either seat. At a larger table, all meet. */
const PAIRS = levels.flatMap((one) => levels.flatMap((other) => (one === other ? [] : [[one, other]])));

function inPoints(values: number[]): string {
  const margin = (Z_95 * sampleStandardDeviation(values)) / Math.sqrt(values.length);
  return `${(100 * mean(values)).toFixed(1)} ± ${(100 * margin).toFixed(1)}`;
}

const seats: (SeatReview & { level: BotLevel | null; edge: number })[] = [];
const seconds: number[] = [];
for (const number of range(Number(amount))) {
  const bots = players === 2 ? at(PAIRS, number % PAIRS.length) : levels;
  const match = playGame(
    { loaded, games: 1, seed: `review-${players}-${number}`, bots },
    players === 2 ? 0 : number,
  );
  const started = processorSeconds();
  const review = reviewRecord(loaded, match.record());
  seconds.push(processorSeconds() - started);
  const usual = mean(review.seats.map(({ skill }) => skill));
  seats.push(
    ...review.seats.map((seat, index) => ({
      ...seat,
      level: at(match.bots, index),
      edge: seat.skill - usual,
    })),
  );
}

console.log(`${game.title}, ${amount} games of ${players}. Points of chance a game, with 95% intervals.`);
console.table(
  levels.map((level) => {
    const own = seats.filter((seat) => seat.level === level);
    const share = sum(own.map(({ mistakes }) => mistakes)) / sum(own.map(({ choices }) => choices));
    return {
      level,
      games: own.length,
      luck: inPoints(own.map(({ luck }) => luck)),
      skill: inPoints(own.map(({ skill }) => skill)),
      "skill above its table's mean": inPoints(own.map(({ edge }) => edge)),
      "choices called mistakes": `${(100 * share).toFixed(1)}%`,
    };
  }),
);
const [usual, most] = [median(seconds), Math.max(...seconds)].map((time) => time.toFixed(1));
console.log(`Processor seconds for a review: median ${usual}, most ${most}.`);

import { once } from "node:events";
import { range } from "../engine/lists.ts";
import { startPool } from "../workers/pool.ts";
import type { Played, Task } from "./lab-worker.ts";
import type { Plan } from "./simulate.ts";
import type { Summary } from "./summary.ts";
import { Tally } from "./summary-builder.ts";

export interface Run {
  workers: number;
  /** Stops the run. The summary is then of the games so far. */
  signal: AbortSignal;
  keepsRecords: boolean;
  onGame: (number: number, record: string | null) => void;
}

/** Gives the summary that `simulate` gives, with any number of workers. */
export async function simulateInParallel({ loaded, ...plan }: Plan, run: Run): Promise<Summary> {
  const { game, edition, players, options } = loaded;
  const table = { game: game.id, edition, players, options };
  const threads = Math.min(run.workers, plan.games);
  const pool = startPool<Task, Played>("lab-worker", import.meta.url, {
    minThreads: threads,
    maxThreads: threads,
  });
  const tally = new Tally(loaded);
  let started = 0;

  async function keepPlaying(): Promise<void> {
    while (started < plan.games && !run.signal.aborted) {
      const number = started++;
      const { observation, record } = await pool.run({ table, plan, number, keepsRecord: run.keepsRecords });
      tally.add(observation);
      run.onGame(number, record);
    }
  }

  try {
    // Two for each thread, so that none waits for its next game.
    await Promise.race([Promise.all(range(2 * threads).map(keepPlaying)), once(run.signal, "abort")]);
  } finally {
    await pool.destroy();
  }
  return tally.summary();
}

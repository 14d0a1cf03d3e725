import { once } from "node:events";
import { range } from "../engine/lists.ts";
import { Refusal } from "../engine/refusal.ts";
import { startPool } from "../workers/pool.ts";
import type { GameJobResult, GameJob } from "./lab-worker.ts";
import type { SimulationPlan } from "./simulate.ts";
import type { Summary } from "./summary.ts";
import { SummaryBuilder } from "./summary-builder.ts";

export interface Run {
  workers: number;
  /** Stops the run. The summary is then of the games so far. */
  signal: AbortSignal;
  keepsRecords: boolean;
  onGame: (number: number, record: string | null) => void;
}

/** Gives the summary that `simulate` gives, with any number of workers. */
export async function simulateInParallel({ loaded, ...plan }: SimulationPlan, run: Run): Promise<Summary> {
  const { game, edition, players, options } = loaded;
  const setup = { game: game.id, edition, players, options };
  const threads = Math.min(run.workers, plan.games);
  const pool = startPool<GameJob, GameJobResult>("lab-worker", import.meta.url, {
    minThreads: threads,
    maxThreads: threads,
  });
  const builder = new SummaryBuilder(loaded);
  let started = 0;

  async function keepPlaying(): Promise<void> {
    while (started < plan.games && !run.signal.aborted) {
      const number = started++;
      const result = await pool.run({ setup, plan, number, keepsRecord: run.keepsRecords });
      if ("runaway" in result) throw new Refusal(`Game ${number + 1} could not go on. ${result.runaway}`);
      builder.add(result.observation);
      run.onGame(number, result.record);
    }
  }

  try {
    // Two for each thread, so that none waits for its next game.
    await Promise.race([Promise.all(range(2 * threads).map(keepPlaying)), once(run.signal, "abort")]);
  } finally {
    await pool.destroy();
  }
  return builder.summary();
}

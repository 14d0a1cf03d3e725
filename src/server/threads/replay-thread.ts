import type { FastifyBaseLogger } from "fastify";
import { Refusal } from "../../engine/refusal.ts";
import { startPool } from "../../workers/pool.ts";
import { FairQueue } from "../limits/fair-queue.ts";
import type { ReplayResult, ReplayRequest } from "./replay-worker.ts";

const IDLE_TIMEOUT = 60_000;
/** This also ends the wait for a thread that could not start. */
const LONGEST_READING = 30_000;

/** Anyone may send a record, and a large one takes seconds to read, so that is done on a thread of its own. */
export class ReplayThread {
  private readonly queue = new FairQueue("records", { concurrency: 1 });
  private readonly pool = startPool<ReplayRequest, ReplayResult>("replay-worker", import.meta.url, {
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_TIMEOUT,
  });

  constructor(log: FastifyBaseLogger) {
    this.pool.on("error", (fault: unknown) =>
      log.error({ err: fault }, "The thread that reads records failed"),
    );
  }

  /** Answers the replay as JSON. */
  async replay(client: string, upload: ReplayRequest): Promise<string> {
    const result = await this.queue.add(client, () =>
      this.pool.run(upload, { signal: AbortSignal.timeout(LONGEST_READING) }),
    );
    if ("json" in result) return result.json;
    throw new Refusal(result.refusal, result.kind);
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}

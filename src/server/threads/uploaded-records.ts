import type { FastifyBaseLogger } from "fastify";
import { Refusal } from "../../engine/refusal.ts";
import { startPool } from "../../workers/pool.ts";
import { FairQueue } from "../limits/fair-queue.ts";
import type { Reading, Upload } from "./replay-worker.ts";

const IDLE_BEFORE_LEAVING = 60_000;
/** This also ends the wait for a thread that could not start. */
const LONGEST_READING = 30_000;

/** Anyone may send a record, and a large one takes seconds to read, so that is done on a thread of its own. */
export class UploadedRecords {
  private readonly queue = new FairQueue("records", { concurrency: 1 });
  private readonly pool = startPool<Upload, Reading>("replay-worker", import.meta.url, {
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_BEFORE_LEAVING,
  });

  constructor(log: FastifyBaseLogger) {
    this.pool.on("error", (fault: unknown) =>
      log.error({ err: fault }, "The thread that reads records failed"),
    );
  }

  /** Answers the replay as JSON. */
  async replay(client: string, upload: Upload): Promise<string> {
    const reading = await this.queue.add(client, () =>
      this.pool.run(upload, { signal: AbortSignal.timeout(LONGEST_READING) }),
    );
    if ("json" in reading) return reading.json;
    throw new Refusal(reading.refusal, reading.kind);
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}

import type { FastifyBaseLogger } from "fastify";
import { Refusal } from "../../engine/refusal.ts";
import { startPool } from "../../workers/pool.ts";
import { FairQueue } from "../limits/fair-queue.ts";
import type { ReplayInJson, ReplayResult, ReplayRequest } from "./replay-worker.ts";

const IDLE_TIMEOUT = 60_000;
/** This also ends the wait for a thread that could not start. */
const SECONDS_TO_READ = 30;

/** Anyone may send a record, and a large one takes seconds to read, so that is done on a thread of its own. */
export class ReplayThread {
  private readonly queue = new FairQueue("records", { concurrency: 1 });
  private readonly pool = startPool<ReplayRequest, ReplayResult>("replay-worker", import.meta.url, {
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_TIMEOUT,
  });

  constructor(
    log: FastifyBaseLogger,
    private readonly secondsToRead = SECONDS_TO_READ,
  ) {
    this.pool.on("error", (fault: unknown) =>
      log.error({ err: fault }, "The thread that reads records failed"),
    );
  }

  async replay(client: string, upload: ReplayRequest): Promise<ReplayInJson> {
    const result = await this.queue.add(client, () => this.read(upload));
    if ("refusal" in result) throw new Refusal(result.refusal, result.kind);
    return result;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }

  private async read(upload: ReplayRequest): Promise<ReplayResult> {
    const signal = AbortSignal.timeout(this.secondsToRead * 1000);
    try {
      return await this.pool.run(upload, { signal });
    } catch (fault) {
      if (!signal.aborted) throw fault;
      const message = `This record took too long to read: the limit is ${this.secondsToRead} seconds.`;
      throw new Refusal(message, "unavailable");
    }
  }
}

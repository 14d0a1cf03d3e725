import { MessageChannel } from "node:worker_threads";
import type { FastifyBaseLogger } from "fastify";
import type { GameRecord } from "../../engine/record.ts";
import * as text from "../../review/text.ts";
import type { ReviewResult } from "../../service/reviewer.ts";
import { startPool } from "../../workers/pool.ts";
import type { ReviewRequest } from "./review-worker.ts";

const IDLE_TIMEOUT = 60_000;
const SECONDS_TO_REVIEW = 300;

/** A review takes seconds, so it has a thread that neither the tables nor the bots use. */
export class ReviewThread {
  private readonly pool = startPool<ReviewRequest, ReviewResult>("review-worker", import.meta.url, {
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_TIMEOUT,
  });

  constructor(log: FastifyBaseLogger) {
    this.pool.on("error", (fault: unknown) =>
      log.error({ err: fault }, "The thread that reviews games failed"),
    );
  }

  async review(record: GameRecord, onProgress: (done: number) => void): Promise<ReviewResult> {
    const { port1: reports, port2: progress } = new MessageChannel();
    reports.on("message", onProgress);
    const signal = AbortSignal.timeout(SECONDS_TO_REVIEW * 1000);
    try {
      return await this.pool.run({ record, progress }, { signal, transferList: [progress] });
    } catch (fault) {
      if (!signal.aborted) throw fault;
      return { refusal: text.tookTooLong(SECONDS_TO_REVIEW), kind: "unavailable" };
    } finally {
      reports.close();
    }
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}

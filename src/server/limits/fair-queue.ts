import PQueue from "p-queue";
import { Refusal } from "../../engine/refusal.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { PerClientCounts } from "./per-client-counts.ts";

/** Work waits its turn, and a client with less waiting goes before one with more. */
export class FairQueue {
  private readonly waiting = new PerClientCounts();
  private readonly queue: PQueue;

  constructor(
    private readonly what: string,
    pace: { concurrency: number } | { intervalCap: number; interval: number },
  ) {
    this.queue = new PQueue(pace);
  }

  get size(): number {
    return this.queue.size;
  }

  async add<Result>(client: string, work: () => Promise<Result>): Promise<Result> {
    const ahead = this.waiting.of(client);
    if (ahead >= LIMITS.waitingWork) {
      const limit = `the limit is ${LIMITS.waitingWork}`;
      throw new Refusal(`Too many ${this.what} are waiting: ${limit}. Try again.`, "unavailable");
    }
    const release = this.waiting.add(client);
    try {
      return await this.queue.add(work, { priority: -ahead, throwOnTimeout: true });
    } finally {
      release();
    }
  }
}

import PQueue from "p-queue";
import { Refusal } from "../engine/refusal.ts";
import { LIMITS } from "../protocol/limits.ts";

/** Work waits its turn, and a client with less waiting goes before one with more. */
export class FairQueue {
  private readonly waiting = new Map<string, number>();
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
    const ahead = this.waiting.get(client) ?? 0;
    if (ahead >= LIMITS.waitingWork) {
      const limit = `the limit is ${LIMITS.waitingWork}`;
      throw new Refusal(`Too many ${this.what} are waiting: ${limit}. Try again.`, "unavailable");
    }
    this.waiting.set(client, ahead + 1);
    try {
      return await this.queue.add(work, { priority: -ahead, throwOnTimeout: true });
    } finally {
      const left = (this.waiting.get(client) ?? 1) - 1;
      if (left === 0) this.waiting.delete(client);
      else this.waiting.set(client, left);
    }
  }
}

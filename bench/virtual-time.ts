import { setImmediate } from "node:timers/promises";
import { best } from "../src/engine/lists.ts";
import type { Scheduler } from "../src/table/environment.ts";

/** Time that jumps from one timer to the next. It suits work that waits on nothing but promises. */
export class VirtualTime implements Scheduler {
  private time = 0;
  private readonly timers = new Set<{ at: number; run: () => void }>();

  now(): number {
    return this.time;
  }

  after(milliseconds: number, run: () => void): () => void {
    const timer = { at: this.time + Math.max(0, milliseconds), run };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  /** Runs timers until `isDone`, or until the time is `end`. */
  async runUntil(isDone: () => boolean, end = Infinity): Promise<void> {
    for (await setImmediate(); !isDone(); await setImmediate()) {
      const timer = best([...this.timers], ({ at }) => -at);
      this.time = Math.min(timer.at, end);
      if (timer.at > end) return;
      this.timers.delete(timer);
      timer.run();
    }
  }

  pass(milliseconds: number): Promise<void> {
    return this.runUntil(() => false, this.time + Math.max(0, milliseconds));
  }
}

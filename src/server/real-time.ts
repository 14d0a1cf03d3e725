import type { Scheduler } from "../table/environment.ts";

export const realTime: Scheduler = {
  now: () => performance.now(),
  after(milliseconds, task) {
    if (milliseconds <= 0) {
      const immediate = setImmediate(task);
      return () => clearImmediate(immediate);
    }
    const timer = setTimeout(task, Math.ceil(milliseconds));
    return () => clearTimeout(timer);
  },
};

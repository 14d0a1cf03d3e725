import PQueue from "p-queue";
import { Refusal } from "../engine/refusal.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { Review, ReviewStatus } from "../protocol/review.ts";
import * as text from "../review/text.ts";
import type { Scheduler } from "../table/environment.ts";

/** Long enough for every page that is waiting to hear how a review ended. */
const ENDED_KEPT_FOR = 20_000;

interface Job {
  client: string;
  /** `null` while it waits. */
  progress: number | null;
  end?: { review: Review } | { fault: unknown };
}

/** The reviews that are being made, one at a time and once for each table, however many ask. */
export class ReviewQueue {
  private readonly queue = new PQueue({ concurrency: 1 });
  /** In the order in which they were asked for. */
  private readonly jobs = new Map<string, Job>();

  constructor(private readonly scheduler: Scheduler) {}

  /** `null` if the table's review is not under way. It throws what a review that failed has thrown. */
  statusOf(table: string): ReviewStatus | null {
    const job = this.jobs.get(table);
    if (!job) return null;
    const { end, progress } = job;
    if (end && "fault" in end) throw end.fault;
    if (end) return { status: "done", review: end.review };
    if (progress !== null) return { status: "working", progress };
    return { status: "waiting", ahead: this.unfinished().indexOf(job) };
  }

  /** Does nothing if the table's review is under way. */
  add(table: string, client: string, make: (onProgress: (done: number) => void) => Promise<Review>): void {
    if (this.jobs.has(table)) return;
    this.requireRoomFor(client);
    const job: Job = { client, progress: null };
    this.jobs.set(table, job);
    void this.queue.add(async () => {
      job.progress = 0;
      try {
        job.end = { review: await make((done) => (job.progress = done)) };
      } catch (fault) {
        job.end = { fault };
      }
      this.scheduler.after(ENDED_KEPT_FOR, () => this.jobs.delete(table));
    });
  }

  private unfinished(): Job[] {
    return [...this.jobs.values()].filter(({ end }) => !end);
  }

  private requireRoomFor(client: string): void {
    const unfinished = this.unfinished();
    const { reviewsAtOnce, reviewsAtOncePerAddress } = LIMITS;
    if (unfinished.length >= reviewsAtOnce) throw new Refusal(text.tooMany(reviewsAtOnce), "unavailable");
    if (unfinished.filter((job) => job.client === client).length >= reviewsAtOncePerAddress) {
      throw new Refusal(text.tooManyOfYours(reviewsAtOncePerAddress), "unavailable");
    }
  }
}

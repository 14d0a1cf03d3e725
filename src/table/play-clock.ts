import type { ClockReading } from "../protocol/messages.ts";
import type { Scheduler } from "./environment.ts";

/** How long the clock runs on without being renewed. */
const RUNS_FOR = 3000;

/**
 * Play time: milliseconds that pass only while the table is being played. The clock expires unless it is
 * renewed, so a server that was frozen, or cut off from its database, does not come back to many overdue cues.
 */
export class PlayClock {
  /** The wall time from which `base` grows, or `null` while the clock is stopped. */
  private origin: number | null = null;
  private expiresAt = 0;

  constructor(
    private readonly wallClock: Pick<Scheduler, "now">,
    private base: number,
  ) {}

  get isStopped(): boolean {
    return this.origin === null;
  }

  get running(): boolean {
    return !this.isStopped && this.wallClock.now() <= this.expiresAt;
  }

  now(): number {
    return this.base + Math.max(0, this.sinceOrigin());
  }

  reading(): ClockReading {
    return { now: this.now(), running: this.running, startsIn: Math.max(0, -this.sinceOrigin()) };
  }

  /** Wall time until play time reaches `time`, if the clock runs on. It is negative once that is past. */
  until(time: number): number {
    return time <= this.base ? time - this.now() : time - this.base - this.sinceOrigin();
  }

  start(after: number): void {
    if (this.origin !== null) return;
    this.origin = this.wallClock.now() + after;
    this.expiresAt = this.wallClock.now() + RUNS_FOR;
  }

  /** Answers whether it had expired. */
  renew(): boolean {
    if (this.origin === null) return false;
    const wallTime = this.wallClock.now();
    const lost = Math.max(0, wallTime - this.expiresAt);
    this.origin += lost;
    this.expiresAt = wallTime + RUNS_FOR;
    return lost > 0;
  }

  stop(): void {
    this.base = this.now();
    this.origin = null;
  }

  /** Play time is never behind a stored step. */
  advanceTo(time: number): void {
    this.base += Math.max(0, time - this.now());
  }

  /** Servers agree on the clock that is furthest on, which needs no agreement on the time of day. */
  syncWith({ now, running, startsIn }: ClockReading): void {
    if (running && this.origin !== null) this.origin = Math.min(this.origin, this.wallClock.now() + startsIn);
    this.advanceTo(now);
  }

  private sinceOrigin(): number {
    return this.origin === null
      ? 0
      : Math.floor(Math.min(this.wallClock.now(), this.expiresAt) - this.origin);
  }
}

import type { ClockReading } from "../protocol/messages.ts";

/** How long the clock runs on without being wound. */
const RUNS_FOR = 3000;

/**
 * Play time: milliseconds that pass only while the table is being played. It runs down unless it is wound,
 * so a server that was frozen, or cut off from its database, does not wake to a heap of overdue cues.
 */
export class PlayClock {
  private base = 0;
  /** The wall time from which `base` grows, or `null` while the clock is held. */
  private origin: number | null = null;
  private runsDownAt = 0;

  constructor(private readonly wallTime: () => number) {}

  get isHeld(): boolean {
    return this.origin === null;
  }

  get running(): boolean {
    return !this.isHeld && this.wallTime() <= this.runsDownAt;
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

  run(after: number): void {
    if (this.origin !== null) return;
    this.origin = this.wallTime() + after;
    this.runsDownAt = this.wallTime() + RUNS_FOR;
  }

  /** Answers whether it had run down. */
  wind(): boolean {
    if (this.origin === null) return false;
    const wallTime = this.wallTime();
    const lost = Math.max(0, wallTime - this.runsDownAt);
    this.origin += lost;
    this.runsDownAt = wallTime + RUNS_FOR;
    return lost > 0;
  }

  hold(): void {
    this.base = this.now();
    this.origin = null;
  }

  /** Play time is never behind a stored step. */
  reach(time: number): void {
    this.base += Math.max(0, time - this.now());
  }

  /** Servers agree on the clock that is furthest on, which needs no agreement on the time of day. */
  follow({ now, running, startsIn }: ClockReading): void {
    if (running && this.origin !== null) this.origin = Math.min(this.origin, this.wallTime() + startsIn);
    this.reach(now);
  }

  private sinceOrigin(): number {
    return this.origin === null ? 0 : Math.floor(Math.min(this.wallTime(), this.runsDownAt) - this.origin);
  }
}

import type { ClockReading } from "../protocol/messages.ts";

/** Play time: milliseconds that pass only while the table is being played. */
export class PlayClock {
  /** The wall time from which `base` grows, or `null` while the clock is held. */
  private origin: number | null = null;

  constructor(
    private readonly wallTime: () => number,
    private base: number,
  ) {}

  get running(): boolean {
    return this.origin !== null;
  }

  now(): number {
    return this.base + Math.max(0, this.sinceOrigin());
  }

  reading(): ClockReading {
    return { now: this.now(), running: this.running, startsIn: Math.max(0, -this.sinceOrigin()) };
  }

  /** Wall time until play time reaches `time`, if the clock runs on. */
  until(time: number): number {
    return time <= this.base ? 0 : Math.max(0, time - this.base - this.sinceOrigin());
  }

  run(after: number): void {
    this.origin ??= this.wallTime() + after;
  }

  hold(): void {
    this.base = this.now();
    this.origin = null;
  }

  /** Play time is never behind a stored step. */
  reach(time: number): void {
    this.base += Math.max(0, time - this.now());
  }

  private sinceOrigin(): number {
    return this.origin === null ? 0 : Math.floor(this.wallTime() - this.origin);
  }
}

/** Lets a second's worth of messages through at once, and then so many a second. */
export class MessageRate {
  private allowance: number;
  private countedAt = performance.now();

  constructor(private readonly perSecond: number) {
    this.allowance = perSecond;
  }

  allows(): boolean {
    const now = performance.now();
    this.allowance = Math.min(
      this.perSecond,
      this.allowance + ((now - this.countedAt) * this.perSecond) / 1000,
    );
    this.countedAt = now;
    if (this.allowance < 1) return false;
    this.allowance -= 1;
    return true;
  }
}

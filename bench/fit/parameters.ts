/** The weights that are handed out are an average over about this many steps, which evens out their noise. */
const STEPS_AVERAGED = 1500;
/** Each step shrinks every weight by this share of the rate, so that one without evidence fades. */
const DECAY = 0.02;

/** Numbers that are being fitted by RMSProp. */
export class Parameters {
  readonly values: Float64Array;
  /** The slope of the loss by each value, added up since the last step. */
  readonly slopes: Float64Array;
  private readonly squares: Float64Array;
  private readonly averages: Float64Array;
  private steps = 0;

  constructor(first: number[]) {
    this.values = Float64Array.from(first);
    this.averages = Float64Array.from(first);
    this.slopes = new Float64Array(first.length);
    this.squares = new Float64Array(first.length).fill(1);
  }

  /** Moves the first `count` values one step down their slopes. */
  descend(rate: number, count: number): void {
    const { values, slopes, squares, averages } = this;
    this.steps += 1;
    const newShare = 1 / Math.min(STEPS_AVERAGED, 1 + this.steps / 8);
    for (let index = 0; index < count; index++) {
      const slope = slopes[index] ?? 0;
      const square = (squares[index] = 0.995 * (squares[index] ?? 0) + 0.005 * slope * slope);
      const before = values[index] ?? 0;
      const value = (values[index] = before - rate * (slope / (Math.sqrt(square) + 0.02) + DECAY * before));
      averages[index] = (averages[index] ?? 0) * (1 - newShare) + value * newShare;
    }
    slopes.fill(0);
  }

  /** A run of the averaged values, to three places. Adding 0 turns -0 into 0. */
  settled(start: number, length: number): number[] {
    return Array.from(
      this.averages.subarray(start, start + length),
      (each) => Math.round(each * 1000) / 1000 + 0,
    );
  }
}

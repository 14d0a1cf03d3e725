import { clamp } from "./arithmetic.ts";

/** A weight changes smoothly between its values at the start, the middle and the end of a game. */
export const STAGES = 3;

/** The share that a weight's value for one of the stages has when a game is this far on, from 0 to 1. */
export function shareOfStage(stage: number, progress: number): number {
  return Math.max(0, 1 - Math.abs(clamp(progress, 0, 1) * (STAGES - 1) - stage));
}

/** The features of one seat that are not 0: each one's row in the network, and its value. */
export interface Inputs {
  rows: number[];
  values: number[];
  length: number;
}

/**
 * Scores one seat: a weighted sum of its features, plus one layer of units that find how features work together.
 * A row holds a feature's direct weight at each stage, and then its weight into each unit.
 */
export class Network {
  readonly units: number;
  readonly width: number;
  /** What each column of the rows added up to in the last score. */
  readonly sums: Float64Array;

  /** `outputs` holds each unit's weight in the score, stage by stage. */
  constructor(
    readonly rows: Float64Array,
    readonly outputs: Float64Array,
  ) {
    this.units = outputs.length / STAGES;
    this.width = STAGES + this.units;
    this.sums = new Float64Array(this.width);
  }

  score(inputs: Inputs, progress: number): number {
    const { sums, outputs, units } = this;
    this.addUp(inputs);
    let score = 0;
    for (let stage = 0; stage < STAGES; stage++) {
      const share = shareOfStage(stage, progress);
      if (share === 0) continue;
      let total = sums[stage] ?? 0;
      for (let unit = 0; unit < units; unit++) {
        const sum = sums[STAGES + unit] ?? 0;
        total += ((sum + Math.abs(sum)) / 2) * (outputs[stage * units + unit] ?? 0);
      }
      score += share * total;
    }
    return score;
  }

  /** Most of a search's time goes here. Four rows at a time is about twice as fast as one. */
  private addUp({ rows: chosen, values, length }: Inputs): void {
    const { sums, rows, width } = this;
    sums.fill(0);
    let input = 0;
    for (; input + 3 < length; input += 4) {
      const first = (chosen[input] ?? 0) * width;
      const second = (chosen[input + 1] ?? 0) * width;
      const third = (chosen[input + 2] ?? 0) * width;
      const fourth = (chosen[input + 3] ?? 0) * width;
      const firstValue = values[input] ?? 0;
      const secondValue = values[input + 1] ?? 0;
      const thirdValue = values[input + 2] ?? 0;
      const fourthValue = values[input + 3] ?? 0;
      for (let column = 0; column < width; column++) {
        sums[column] =
          (sums[column] ?? 0) +
          (firstValue * (rows[first + column] ?? 0) + secondValue * (rows[second + column] ?? 0)) +
          (thirdValue * (rows[third + column] ?? 0) + fourthValue * (rows[fourth + column] ?? 0));
      }
    }
    for (; input < length; input++) {
      const start = (chosen[input] ?? 0) * width;
      const value = values[input] ?? 0;
      for (let column = 0; column < width; column++) {
        sums[column] = (sums[column] ?? 0) + value * (rows[start + column] ?? 0);
      }
    }
  }
}

import { at, sum } from "../engine/lists.ts";

/** What can be counted about each seat's position, and how far on the game is, from 0 to 1. */
export interface PositionFeatures<Name extends string> {
  stage: number;
  /** Every seat lists its features in the same order. */
  seats: Record<Name, number>[];
}

/** Each feature's weight at evenly spaced stages of a game, from its start to its end. */
export type Weights<Name extends string> = Record<Name, number[]>;

/** The share that each of a feature's weights has at a stage. */
export function blendAt(stage: number, knots: number): number[] {
  const place = Math.min(1, Math.max(0, stage)) * (knots - 1);
  const blend: number[] = [];
  for (let knot = 0; knot < knots; knot++) blend.push(Math.max(0, 1 - Math.abs(place - knot)));
  return blend;
}

/** Scores as chances that sum to 1. */
export function softmax(scores: number[]): number[] {
  const top = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - top));
  const total = sum(odds);
  return odds.map((each) => each / total);
}

/** Reads each seat's chance of winning from its features. `npm run fit` finds the weights by self-play. */
export function evaluator<Name extends string>(
  weights: Weights<Name>,
): (position: PositionFeatures<Name>) => number[] {
  let blendedFor = NaN;
  let ordered: number[] = [];

  // Looking each weight up by name would cost more than counting the features does.
  function orderAs(features: Record<Name, number>, stage: number): void {
    ordered = [];
    let blend: number[] | undefined;
    for (const name in features) {
      blend ??= blendAt(stage, weights[name].length);
      ordered.push(blend.reduce((total, share, knot) => total + share * (weights[name][knot] ?? 0), 0));
    }
    blendedFor = stage;
  }

  function score(features: Record<Name, number>): number {
    let total = 0;
    let index = 0;
    for (const name in features) total += features[name] * (ordered[index++] ?? 0);
    return total;
  }

  return ({ stage, seats }) => {
    if (stage !== blendedFor) orderAs(at(seats, 0), stage);
    return softmax(seats.map(score));
  };
}

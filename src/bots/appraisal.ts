import { at, sum } from "../engine/lists.ts";

/** What can be counted about each seat's position, and how far on the game is, from 0 to 1. */
export interface Survey<Name extends string> {
  stage: number;
  seats: Record<Name, number>[];
}

/** Each feature's weight at evenly spaced stages of a game, from its start to its end. */
export type Weights<Name extends string> = Record<Name, number[]>;

/** The say that each of a feature's weights has at a stage. */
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

/** Each seat's chance of winning. `npm run fit` finds the weights from games that a guide plays by itself. */
export function appraise<Name extends string>(
  { stage, seats }: Survey<Name>,
  weights: Weights<Name>,
): number[] {
  const scores = seats.map(() => 0);
  let blend: number[] | undefined;
  for (const name in weights) {
    const knots = weights[name];
    blend ??= blendAt(stage, knots.length);
    let weight = 0;
    for (let knot = 0; knot < knots.length; knot++) weight += (knots[knot] ?? 0) * (blend[knot] ?? 0);
    for (let seat = 0; seat < seats.length; seat++) {
      scores[seat] = (scores[seat] ?? 0) + weight * at(seats, seat)[name];
    }
  }
  return softmax(scores);
}

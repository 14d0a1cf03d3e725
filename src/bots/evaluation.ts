import type { Seat } from "../engine/game.ts";
import { sum } from "../engine/lists.ts";
import { exponential } from "./arithmetic.ts";
import { type Inputs, Network } from "./network.ts";

/** What `npm run fit` finds. `network.ts` says what the numbers are. */
export interface Weights {
  outputs: number[];
  features: Record<string, number[]>;
}

/** Collects what is counted about one seat. A feature is best kept between about -2 and 2. */
export class Features implements Inputs {
  readonly rows: number[] = [];
  readonly values: number[] = [];
  length = 0;

  /** A feature that has no row is left out: no game that the weights were fitted to had it. */
  constructor(private readonly rowsByName: Pick<Map<string, number>, "get">) {}

  add(name: string, value: number): void {
    const row = value === 0 ? undefined : this.rowsByName.get(name);
    if (row === undefined) return;
    this.rows[this.length] = row;
    this.values[this.length] = value;
    this.length += 1;
  }

  flag(name: string, isSo: boolean): void {
    if (isSo) this.add(name, 1);
  }

  /** Starts again with another seat of a position. */
  read(position: CountablePosition, seat: Seat): this {
    this.length = 0;
    this.add("bias", 1);
    position.count(seat, this);
    return this;
  }
}

/** A position as the evaluation sees it. */
export interface CountablePosition {
  /** How far on the game is, from 0 to 1. */
  progress: number;
  /** For each seat, whether it is still in the game. */
  playing: boolean[];
  count(seat: Seat, features: Features): void;
}

/** Scores as chances that sum to 1. */
export function softmax(scores: number[]): number[] {
  const top = Math.max(...scores);
  const odds = scores.map((score) => exponential(score - top));
  const total = sum(odds);
  return odds.map((each) => each / total);
}

/** Reads each seat's chance of winning from its features. */
export class Evaluator {
  private readonly network: Network;
  private readonly features: Features;

  constructor({ features, outputs }: Weights) {
    this.network = new Network(Float64Array.from(Object.values(features).flat()), Float64Array.from(outputs));
    this.features = new Features(new Map(Object.keys(features).map((name, row) => [name, row])));
  }

  /** The logarithm of the seat's odds, give or take a number that is the same for all seats. */
  score(position: CountablePosition, seat: Seat): number {
    if (!position.playing[seat]) return -Infinity;
    return this.network.score(this.features.read(position, seat), position.progress);
  }

  winChances(position: CountablePosition): number[] {
    return softmax(position.playing.map((_, seat) => this.score(position, seat)));
  }
}

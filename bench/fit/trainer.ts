import { logarithm } from "../../src/bots/arithmetic.ts";
import { type CountablePosition, Features, softmax, type Weights } from "../../src/bots/evaluation.ts";
import { type Inputs, Network, shareOfStage, STAGES } from "../../src/bots/network.ts";
import type { Chance } from "../../src/engine/chance.ts";
import { at, range } from "../../src/engine/lists.ts";
import { Parameters } from "./parameters.ts";

const MOST_FEATURES = 160;
const FIRST_SPREAD = 0.4;

/** A position with its features counted. */
export interface Counted {
  progress: number;
  seats: Inputs[];
}

/** One game: some of its positions in order, and each seat's share of the win. */
export interface Trace {
  positions: Counted[];
  result: number[];
}

/** Fits a network to games by temporal-difference learning, with log loss. */
export class Trainer {
  private readonly names = new Map<string, number>();
  private readonly features = new Features({ get: (name) => this.rowOf(name) });
  private readonly rows: Parameters;
  private readonly outputs: Parameters;
  /** One for each seat, over the same numbers, so that each keeps its own sums. */
  private readonly networks: Network[] = [];
  private readonly columnSlopes: Float64Array;

  /** `lambda` is how much of a position's target comes from later than the next position. */
  constructor(
    private readonly units: number,
    private readonly lambda: number,
    chance: Chance,
  ) {
    const width = STAGES + units;
    const small = (): number => (chance.fraction() - 0.5) * FIRST_SPREAD;
    this.rows = new Parameters(range(MOST_FEATURES * width).map((n) => (n % width < STAGES ? 0 : small())));
    const outputs = range(units).map(small);
    this.outputs = new Parameters(range(STAGES).flatMap(() => outputs));
    this.columnSlopes = new Float64Array(width);
  }

  count(position: CountablePosition): Counted {
    const seats = position.playing.map((_, seat) => {
      const { rows, values, length } = this.features.read(position, seat);
      return { rows: rows.slice(0, length), values: values.slice(0, length), length };
    });
    return { progress: position.progress, seats };
  }

  /** One step down the slope of these games. */
  learn(traces: Trace[], rate: number): void {
    for (const { positions, result } of traces) {
      let target = result;
      for (const position of positions.toReversed()) {
        const guess = this.guess(position);
        position.seats.forEach((inputs, seat) =>
          this.addSlope(
            at(this.networks, seat),
            inputs,
            position.progress,
            at(guess, seat) - at(target, seat),
          ),
        );
        target = target.map((later, seat) => this.lambda * later + (1 - this.lambda) * at(guess, seat));
      }
    }
    this.rows.descend(rate, this.names.size * (STAGES + this.units));
    this.outputs.descend(rate, STAGES * this.units);
  }

  /** The mean log loss against the games' results. */
  loss(traces: Trace[]): number {
    let [total, positions] = [0, 0];
    for (const { positions: counted, result } of traces) {
      for (const position of counted) {
        this.guess(position).forEach((guess, seat) => (total -= at(result, seat) * logarithm(guess + 1e-9)));
        positions += 1;
      }
    }
    return total / positions;
  }

  weights(): Weights {
    const width = STAGES + this.units;
    const rows = [...this.names].map(([name, row]): [string, number[]] => [
      name,
      this.rows.settled(row * width, width),
    ]);
    return { outputs: this.outputs.settled(0, STAGES * this.units), features: Object.fromEntries(rows) };
  }

  private rowOf(name: string): number {
    const row = this.names.get(name) ?? this.names.size;
    if (row >= MOST_FEATURES) throw new RangeError(`A game may count at most ${MOST_FEATURES} features`);
    this.names.set(name, row);
    return row;
  }

  private guess({ seats, progress }: Counted): number[] {
    return softmax(
      seats.map((inputs, seat) =>
        (this.networks[seat] ??= new Network(this.rows.values, this.outputs.values)).score(inputs, progress),
      ),
    );
  }

  /** `error` is the slope of the loss by the score that the network has just given. */
  private addSlope({ sums, outputs, width }: Network, inputs: Inputs, progress: number, error: number): void {
    const { columnSlopes, units } = this;
    const [rowSlopes, outputSlopes] = [this.rows.slopes, this.outputs.slopes];
    columnSlopes.fill(0);
    for (let stage = 0; stage < STAGES; stage++) {
      const share = error * shareOfStage(stage, progress);
      columnSlopes[stage] = share;
      for (let unit = 0; unit < units && share !== 0; unit++) {
        const sum = sums[STAGES + unit] ?? 0;
        if (sum <= 0) continue;
        const output = stage * units + unit;
        outputSlopes[output] = (outputSlopes[output] ?? 0) + share * sum;
        columnSlopes[STAGES + unit] = (columnSlopes[STAGES + unit] ?? 0) + share * (outputs[output] ?? 0);
      }
    }
    const { rows, values, length } = inputs;
    for (let column = 0; column < width; column++) {
      const slope = columnSlopes[column] ?? 0;
      if (slope === 0) continue;
      for (let input = 0; input < length; input++) {
        const index = (rows[input] ?? 0) * width + column;
        rowSlopes[index] = (rowSlopes[index] ?? 0) + slope * (values[input] ?? 0);
      }
    }
  }
}

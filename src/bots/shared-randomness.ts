import { type Chance, IntegerStreamChance } from "../engine/chance.ts";

/** Twelve, so that twelve samples show each face of a six- or twelve-sided die equally often. */
const STRATA = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];

/** One draw of one turn, such as the second draw of the next turn. */
interface Draw {
  unusedStrata: number[];
  sample: number;
  fraction: number;
}

/**
 * Chance for a search. Every rollout that is tried in one sampled state gets the same draws on the same turn,
 * so a lucky roll favours no candidate. From sample to sample each draw is spread evenly over its range.
 */
export class SharedRandomness extends IntegerStreamChance {
  private readonly turns: Draw[][] = [];
  private draws: Draw[] = [];
  private drawn = 0;
  private sample = 0;

  constructor(private readonly source: Chance) {
    super(() => source.below(2 ** 32));
  }

  nextSample(): void {
    this.sample += 1;
  }

  /** Goes to the first draw of a turn, counted from the root of the search. */
  beginTurn(turn: number): void {
    this.draws = this.turns[turn] ??= [];
    this.drawn = 0;
  }

  override below(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }

  override fraction(): number {
    const draw = (this.draws[this.drawn++] ??= { unusedStrata: [], sample: -1, fraction: 0 });
    if (draw.sample === this.sample) return draw.fraction;
    if (draw.unusedStrata.length === 0) draw.unusedStrata = this.source.shuffled(STRATA);
    draw.sample = this.sample;
    draw.fraction = ((draw.unusedStrata.pop() ?? 0) + this.source.fraction()) / STRATA.length;
    return draw.fraction;
  }
}

import { at, range } from "../engine/lists.ts";
import type { LoadedGame } from "../engine/load.ts";
import type { Match } from "../engine/match.ts";
import type { Guide } from "../review/reviewed-game.ts";
import { intervalOf, Z_95 } from "./interval.ts";

const TENTHS = 10;
/** Chances and wins are counted in whole parts, which up to six winners can split, so sums are exact in any order. */
const PARTS = 600;
const TOLERANCE = 0.07;

/** One game's estimates that fell in one tenth: how many, their sum, and the wins that followed, both in parts. */
export interface TenthOfGame {
  estimates: number;
  predicted: number;
  won: number;
}

/** How the seats that were given about one chance to win went on to do. */
export interface CalibrationRow {
  /** The tenth runs from here. */
  from: number;
  games: number;
  estimates: number;
  predicted: number;
  won: number;
  /** The 95% interval of `won`. */
  low: number;
  high: number;
}

/** A guide takes a while to make, so the games of one simulation share it. */
const guides = new WeakMap<LoadedGame, Guide | string | undefined>();

function guideOf(loaded: LoadedGame): Guide | string | undefined {
  const { game, rules, options, players, edition } = loaded;
  if (!guides.has(loaded)) guides.set(loaded, game.review?.(rules, options, players, edition));
  return guides.get(loaded);
}

/** Reads each seat's chance to win as a review does, at the start of every turn. A game with no review gives none. */
export function calibrationOf(match: Match): TenthOfGame[] {
  const { rules } = match.loaded;
  const guide = guideOf(match.loaded);
  const winners = match.outcome()?.winners;
  if (!winners || typeof guide !== "object") return [];
  const tenths = range(TENTHS).map(() => ({ estimates: 0, predicted: 0, won: 0 }));
  let turn = 0;
  for (const { position } of match.history.slice(0, -1)) {
    if (rules.turnCounter(position.state) === turn) continue;
    turn = rules.turnCounter(position.state);
    for (const [seat, chance] of guide.winChances(position.state).entries()) {
      const tenth = at(tenths, Math.min(TENTHS - 1, Math.floor(chance * TENTHS)));
      tenth.estimates += 1;
      tenth.predicted += Math.round(chance * PARTS);
      tenth.won += winners.includes(seat) ? Math.round(PARTS / winners.length) : 0;
    }
  }
  return tenths;
}

/** The sums over games from which a tenth's share and its interval follow. */
class TenthTotals {
  games = 0;
  private estimates = 0;
  private predicted = 0;
  private won = 0;
  private estimatesSquared = 0;
  private wonSquared = 0;
  private products = 0;

  add({ estimates, predicted, won }: TenthOfGame): void {
    this.games += 1;
    this.estimates += estimates;
    this.predicted += predicted;
    this.won += won;
    this.estimatesSquared += estimates * estimates;
    this.wonSquared += won * won;
    this.products += estimates * won;
  }

  /**
   * One game's estimates share one result, so the interval comes from how much whole games differ. That says nothing
   * where they all agree, so it is never narrower than if each game were one trial.
   */
  row(from: number): CalibrationRow {
    const { games, estimates } = this;
    const rate = this.won / estimates;
    const squares = this.wonSquared - 2 * rate * this.products + rate * rate * this.estimatesSquared;
    const margin = (Z_95 * Math.sqrt(Math.max(0, squares))) / estimates / PARTS;
    const won = rate / PARTS;
    const byGames = intervalOf(won * games, games);
    const low = Math.max(0, Math.min(won - margin, byGames.low));
    const high = Math.min(1, Math.max(won + margin, byGames.high));
    return { from, games, estimates, predicted: this.predicted / estimates / PARTS, won, low, high };
  }
}

export class CalibrationBuilder {
  private readonly tenths = range(TENTHS).map(() => new TenthTotals());

  add(game: TenthOfGame[]): void {
    for (const [index, tenth] of game.entries()) if (tenth.estimates > 0) at(this.tenths, index).add(tenth);
  }

  /** A tenth that no estimate fell in is left out. */
  rows(): CalibrationRow[] {
    return this.tenths.flatMap((totals, index) => (totals.games > 0 ? totals.row(index / TENTHS) : []));
  }
}

/** Whether the share of wins is within 7 points of the chance that was given, or that chance within its interval. */
export function isCalibrated({ predicted, won, low, high }: CalibrationRow): boolean {
  return Math.abs(won - predicted) <= TOLERANCE || (low <= predicted && predicted <= high);
}

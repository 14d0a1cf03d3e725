import type { Seat, GameTypes } from "./game-types.ts";

export interface Card {
  deck: string;
  name: string;
  copies: number;
}

export interface Share {
  hits: number;
  trials: number;
}

/** A game that has ended, as a spectator followed it. */
interface Finished<S extends GameTypes> {
  state: S["state"];
  events: S["event"][];
  /** Play time. */
  now: number;
}

/** What the lab can measure about one game. */
export interface LabMeasures<S extends GameTypes = GameTypes> {
  cards: Card[];
  /** Who used which of `cards`, if the event tells of that. */
  cardUse(event: S["event"]): { seat: Seat; card: Card } | null;
  /** The player or side that is ahead, or `null` while they are level. */
  leader(state: S["state"]): number | null;
  /** What a seat was in this game, such as `{ side: "Naboo" }`. Wins are counted by each. */
  roles(game: Finished<S>, seat: Seat): Record<string, string>;
  /** Anything else that an edition is tuned by. Hits and trials are summed over all games. */
  shares(game: Finished<S>): Record<string, Share>;
}

/** The index of the one highest score, or `null` if it is shared. */
export function soleLeader(scores: number[]): number | null {
  const top = Math.max(...scores);
  return scores.indexOf(top) === scores.lastIndexOf(top) ? scores.indexOf(top) : null;
}

export function shareOf<T>(items: T[], isHit: (item: T) => boolean): Share {
  return { hits: items.filter(isHit).length, trials: items.length };
}

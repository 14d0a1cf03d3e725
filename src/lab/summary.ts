import type { Card, Share } from "../engine/lab-measures.ts";
import type { CalibrationRow } from "./calibration.ts";

/** How one seat, bot, side or mission did in the finished games that had it. */
export interface RoleResults {
  games: number;
  /** A shared win is split. */
  wins: number;
  /** The wins that its seats would have if all seats were equal. */
  fairWins: number;
}

export interface CardUse extends Card {
  uses: number;
  /** Players who used it at least once in a game, and their wins. */
  users: number;
  wins: number;
}

/** What `simulate --json` prints. But for `timing`, it does not depend on the order of the games. */
export interface Summary {
  game: string;
  players: number;
  games: number;
  finished: number;
  endings: Record<string, number>;
  winsBySeat: number[];
  winsByBot: Record<string, number>;
  turns: { median: number; p95: number };
  events: Record<string, number>;
  /** By role, such as `mission`, and then by who had it. */
  standings: Record<string, Record<string, RoleResults>>;
  shares: Record<string, Share>;
  cards: CardUse[];
  /** How many games had each number of turns, and each number of lead changes. */
  gamesByTurns: Record<string, number>;
  gamesByLeadChanges: Record<string, number>;
  /** For each tenth of the chance to win that a review would give: how often those seats won. */
  calibration: CalibrationRow[];
  timing: { actionsPerSecond: number };
}

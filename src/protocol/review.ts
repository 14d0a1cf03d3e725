import type { Seat, Tagged } from "../engine/game.ts";

/** Goes up when a review changes shape, or the same record would give another. Kept reviews are then made again. */
export const REVIEW_VERSION = 1;

interface ReviewStep {
  /** The step's place in the record, counted from 0. */
  seq: number;
  /** Each seat's chance to win after the step. A shared win is split. */
  winChance: number[];
}

export interface SeatReview {
  name: string;
  /** The seat's chance to win before the deal. */
  start: number;
  /** What the deal, the dice and the draws added to the seat's chance, beyond what could be expected. */
  luck: number;
  /** What its mistakes took away. It is never above 0. */
  skill: number;
  /** How many of its choices were judged, and how many of those were mistakes. */
  choices: number;
  mistakes: number;
}

/** What a screen needs to mark a move on the board. */
export interface MoveOnBoard {
  /** The seat's view just before `action`. */
  view: object;
  action: Tagged;
}

export interface Moment {
  seq: number;
  seat: Seat;
  played: string;
  better: string;
  reason: string;
  /** The chance to win that was lost, and the standard error of that estimate. */
  cost: number;
  error: number;
  board: { played: MoveOnBoard; better: MoveOnBoard };
}

export interface Review {
  version: number;
  game: string;
  /** One for each step of the replay, so moves that were taken back are left out. */
  steps: ReviewStep[];
  seats: SeatReview[];
  /** Seats that win together. Every seat is in one team. */
  teams: Seat[][];
  winners: Seat[];
  /** At most three mistakes, the costliest first. */
  moments: Moment[];
  /** How this game was counted. */
  notes: string[];
}

export type ReviewStatus =
  | { status: "waiting"; ahead: number }
  /** `progress` runs from 0 to 1. */
  | { status: "working"; progress: number }
  | { status: "done"; review: Review };

import type { Game, GameTypes, Rules } from "../engine/game.ts";
import { withoutUndone } from "../engine/history.ts";
import type { LoadedGame } from "../engine/load.ts";
import type { ReadRecord } from "../engine/record.ts";
import { mapRecordSteps } from "../engine/record-steps.ts";
import { Refusal } from "../engine/refusal.ts";
import type { ReviewGuide } from "../engine/review-guide.ts";
import type { Step } from "../engine/step.ts";
import * as text from "./text.ts";

/** About ten times a usual game of the longest kind. */
const MOST_STEPS = 6000;

export type Guide = ReviewGuide<GameTypes, Rules>;

/** What every part of a review works with. `rules` are the real ones, and the guide's may be a model of them. */
export interface ReviewedGame {
  game: Game;
  rules: Rules;
  players: number;
  guide: Guide;
}

/** A step that was not taken back, with the states around it. */
export interface PlayedStep {
  seq: number;
  step: Step;
  before: object | null;
  state: object;
}

/** Throws a `Refusal` if the game, or the game with these options, has no review. */
export function reviewedGame({ game, rules, options, players, edition }: LoadedGame): ReviewedGame {
  if (!game.review) throw new Refusal(text.noReview(game.title), "conflict");
  const guide = game.review(rules, options, players, edition);
  if (typeof guide === "string") throw new Refusal(guide, "conflict");
  return { game, rules, players, guide };
}

export function requireReviewableLength(steps: number): void {
  if (steps > MOST_STEPS) throw new Refusal(text.tooLong(steps, MOST_STEPS));
}

export function playedSteps(game: Game, record: ReadRecord): PlayedStep[] {
  requireReviewableLength(record.steps.length);
  const steps = mapRecordSteps(game, record, (recorded, seq) => ({ ...recorded, seq }), { withUndone: true });
  return [...withoutUndone(steps)];
}

import { deepEqual } from "fast-equals";
import { mean, sampleStandardDeviation } from "simple-statistics";
import { type Chance, quickChance } from "../engine/chance.ts";
import type { Tagged } from "../engine/game.ts";
import { at, best, range } from "../engine/lists.ts";
import { silentStep } from "../engine/silent-step.ts";
import type { Choice } from "./choices.ts";
import { chancesAt, playOutLines } from "./playouts.ts";
import type { ReviewedGame } from "./reviewed-game.ts";

const SAMPLES_TO_FIND = 24;
const SAMPLES_TO_MEASURE = 72;
/** A mistake costs at least this many standard errors. A game has many choices, so two would be too few. */
export const STANDARD_ERRORS = 3;
/** The evaluation is itself an estimate, so a smaller cost is no mistake however steady the samples are. */
export const LEAST_COST = 0.005;
/** Where a chance is small, so is the error in it, and the least cost is this share of it. */
const LEAST_SHARE = 0.05;
/** Reviews are rounded to this. */
const SMALLEST_COST = 0.0001;

export interface Mistake extends Choice {
  better: Tagged[];
  cost: number;
  error: number;
}

/** What the seat might have done, each as one action or as a selection and an action. */
function alternatives({ guide }: ReviewedGame, { seat }: Choice, state: object, chance: Chance): Tagged[][] {
  const { rules } = guide;
  const actions = rules.legalActions(state, seat).filter((action) => guide.isJudged(action));
  if (actions.length === 0) return [];
  return guide.candidates({ state, seat, actions, chance }).map(({ action }) => {
    if (!guide.isSelection?.(action)) return [action];
    const selected = rules.copy(state);
    rules.apply(selected, seat, action, silentStep(chance));
    const next = rules.legalActions(selected, seat);
    return [action, at(guide.candidates({ state: selected, seat, actions: next, chance }), 0).action];
  });
}

interface Comparison {
  /** By line and by sample: what the line gains the seat over the one that it chose. */
  gains: number[][];
  leastCost: number;
}

/** Tries each line of play, and the one that was chosen, in the same `samples` states that fit the seat's view. */
function compare(
  reviewed: ReviewedGame,
  choice: Choice,
  lines: Tagged[][],
  samples: number,
  chance: Chance,
): Comparison {
  const ends = playOutLines(reviewed, choice, [choice.played, ...lines], samples, chance);
  const own = ends.map((states) => states.map((state) => at(chancesAt(reviewed, state), choice.seat)));
  const chosen = at(own, 0);
  return {
    gains: own.slice(1).map((values) => values.map((value, sample) => value - at(chosen, sample))),
    leastCost: Math.min(LEAST_COST, Math.max(SMALLEST_COST, LEAST_SHARE * mean(chosen))),
  };
}

/** Nothing is judged while the game waits for something that is not, such as a guess. */
export function hasAlternatives({ rules, guide }: ReviewedGame, { before, seat }: Choice): boolean {
  if (!guide.isJudged(rules.defaultAction(before, seat, quickChance(0)))) return false;
  return rules.legalActions(before, seat).filter((action) => guide.isJudged(action)).length > 1;
}

/**
 * Judges a choice from its player's view alone. The best alternative is found in one set of samples and measured in
 * another, since the best of several noisy estimates looks better than it is.
 */
export function judge(reviewed: ReviewedGame, choice: Choice, chance: Chance): Mistake | null {
  const { rules } = reviewed.guide;
  const state = rules.sampleState(rules.view(choice.before, choice.seat), chance);
  const lines = alternatives(reviewed, choice, state, chance).filter(
    (line) => !deepEqual(line, choice.played),
  );
  if (lines.length === 0) return null;

  const first = compare(reviewed, choice, lines, SAMPLES_TO_FIND, chance);
  const found = first.gains.map((gains) => mean(gains));
  const index = best(range(lines.length), (line) => at(found, line));
  if (at(found, index) < first.leastCost / 2) return null;

  const better = at(lines, index);
  const second = compare(reviewed, choice, [better], SAMPLES_TO_MEASURE, chance);
  const gains = at(second.gains, 0);
  const cost = mean(gains);
  const error = sampleStandardDeviation(gains) / Math.sqrt(gains.length);
  return cost >= Math.max(second.leastCost, STANDARD_ERRORS * error)
    ? { ...choice, better, cost, error }
    : null;
}

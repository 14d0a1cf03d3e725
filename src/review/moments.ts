import { type Chance, quickChance } from "../engine/chance.ts";
import { NO_PLAIN_DIFFERENCE } from "../engine/comparisons.ts";
import type { Player, Tagged } from "../engine/game.ts";
import { at } from "../engine/lists.ts";
import { silentStep } from "../engine/silent-step.ts";
import type { Moment, MoveOnBoard } from "../protocol/review.ts";
import { LEAST_COST, type Mistake } from "./judge.ts";
import { playOutLines } from "./playouts.ts";
import type { ReviewedGame } from "./reviewed-game.ts";
import * as text from "./text.ts";

const MOMENTS = 3;
const SAMPLES_TO_EXPLAIN = 240;

/** Four decimals are more than any of these estimates is good for. Adding 0 turns -0 into 0. */
export function rounded(value: number): number {
  return Math.round(value * 10_000) / 10_000 + 0;
}

interface ShownLine extends MoveOnBoard {
  label: string;
  /** The state before the line's last action. */
  state: object;
}

function shown({ rules, guide }: ReviewedGame, { before, seat }: Mistake, line: Tagged[]): ShownLine {
  const state = rules.copy(before);
  const last = at(line, line.length - 1);
  const selection = line.length > 1 ? at(line, 0) : null;
  if (selection) rules.apply(state, seat, selection, silentStep(quickChance(0)));
  const { action, label } = guide.nearestListed?.(state, seat, last) ?? {
    action: last,
    label: rules.label(state, seat, last),
  };
  return {
    state,
    view: rules.view(state, seat),
    action,
    label: selection ? text.twoActions(rules.label(before, seat, selection), label) : label,
  };
}

function momentOf(reviewed: ReviewedGame, mistake: Mistake, chance: Chance): Moment {
  const { seq, seat, cost, error } = mistake;
  const played = shown(reviewed, mistake, mistake.played);
  const better = shown(reviewed, mistake, mistake.better);
  const ends = playOutLines(reviewed, mistake, [mistake.better, mistake.played], SAMPLES_TO_EXPLAIN, chance);
  const reason = reviewed.guide.whyBetter({
    state: better.state,
    seat,
    better: better.action,
    played: at(mistake.played, mistake.played.length - 1),
    ends: { better: at(ends, 0), played: at(ends, 1) },
  });
  return {
    seq,
    seat,
    played: played.label,
    better: better.label,
    reason: reason ?? NO_PLAIN_DIFFERENCE,
    cost: rounded(cost),
    error: rounded(error),
    board: {
      played: { view: played.view, action: played.action },
      better: { view: better.view, action: better.action },
    },
  };
}

/** The costliest mistakes, each from another turn. People's come before bots', since they are who can learn. */
export function momentsOf(
  reviewed: ReviewedGame,
  mistakes: Mistake[],
  players: Player[],
  chance: Chance,
): Moment[] {
  const byCost = (one: Mistake, other: Mistake): number => other.cost - one.cost;
  const isBots = ({ seat }: Mistake): number => Number(at(players, seat).bot);
  const turnOf = ({ before }: Mistake): number => reviewed.rules.turnCounter(before);
  return mistakes
    .filter(({ cost }) => cost >= LEAST_COST)
    .sort((one, other) => isBots(one) - isBots(other) || byCost(one, other))
    .filter((mistake, index, all) => all.findIndex((other) => turnOf(other) === turnOf(mistake)) === index)
    .slice(0, MOMENTS)
    .sort(byCost)
    .map((mistake) => momentOf(reviewed, mistake, chance));
}

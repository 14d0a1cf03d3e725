import type { PositionFeatures } from "../../src/bots/evaluation.ts";
import type { SearchGuide } from "../../src/bots/search-guide.ts";
import { silentStep } from "../../src/engine/silent-step.ts";
import type { Chance } from "../../src/engine/chance.ts";
import type { GameTypes } from "../../src/engine/game.ts";
import { at, range } from "../../src/engine/lists.ts";

const MOST_TURNS = 500;

/** One game: the features at the start of some of its turns, and each seat's share of the win. */
export interface Trace<Name extends string> {
  counted: PositionFeatures<Name>[];
  result: number[];
}

export interface Learner<S extends GameTypes, Name extends string> {
  guide: SearchGuide<S>;
  countFeatures(state: S["state"]): PositionFeatures<Name>;
  /** Turns from one counted position to the next. */
  stride: number;
  /** How often a player tries any of its candidates, so that the games show what lesser moves lead to. */
  curiosity: number;
}

/** Plays a game without a clock by the guide's first guesses. `null` if nobody wins it. */
export function selfPlay<S extends GameTypes, Name extends string>(
  learner: Learner<S, Name>,
  players: number,
  chance: Chance,
): Trace<Name> | null {
  const { guide, stride, curiosity } = learner;
  const { rules } = guide;
  const state = rules.setup(Array<{ bot: boolean }>(players).fill({ bot: true }), silentStep(chance));
  const counted: PositionFeatures<Name>[] = [];
  let nextSurvey = 1;
  while (rules.outcome(state) === null && rules.turnCounter(state) < MOST_TURNS) {
    if (rules.turnCounter(state) >= nextSurvey) {
      counted.push(learner.countFeatures(state));
      nextSurvey = rules.turnCounter(state) + stride;
    }
    const seat = at(rules.waitingOn(state), 0);
    const decision = { state, seat, actions: rules.legalActions(state, seat), chance };
    const isCurious = chance.fraction() < curiosity;
    const action = isCurious ? chance.pick(guide.candidates(decision)).action : guide.rolloutAction(decision);
    rules.apply(state, seat, action, silentStep(chance));
  }
  const winners = rules.outcome(state)?.winners ?? [];
  if (winners.length === 0) return null;
  return { counted, result: range(players).map((seat) => Number(winners.includes(seat)) / winners.length) };
}

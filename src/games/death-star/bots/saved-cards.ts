import type { Seat } from "../../../engine/game.ts";
import { dataCard } from "../rules/cards.ts";
import { missingKeys } from "../rules/mission.ts";
import type { Action, Situation } from "../rules/state.ts";
import { ALARM } from "../tape/schedule.ts";
import { outerSteps, roundsUntil } from "./features.ts";

/** A cautious pace, which leaves room for a cell or a found explosive. */
const STEPS_A_ROUND = 2.2;
const ROUNDS_TO_FIND_KEYS = 12;

/** Steps gained before the alarm are mostly spent waiting at a tower. After it, they decide the race. */
function isWorthKeeping(situation: Situation, seat: Seat, name: string): boolean {
  if (situation.state.innerOpen) return false;
  if (seat === situation.state.pupil) return true;
  const { effects } = dataCard(situation, name).outer;
  const does = (...types: string[]): boolean => effects.some(({ type }) => types.includes(type));
  const lacksKeys = missingKeys(situation, seat).length > 0;
  const rounds = roundsUntil(situation, ALARM);
  if (does("draw", "find-key", "take")) return !lacksKeys;
  if (does("escape") && lacksKeys && rounds < ROUNDS_TO_FIND_KEYS) return false;
  return (
    !does("move", "jump", "escape") || outerSteps(situation, seat) <= STEPS_A_ROUND * Math.max(0, rounds)
  );
}

/** The actions without the cards that are better saved for the race to the reactor. */
export function withoutSavedCards(situation: Situation, seat: Seat, actions: Action[]): Action[] {
  return actions.filter((action) => action.type !== "play" || !isWorthKeeping(situation, seat, action.card));
}

import type { Seat, Tagged } from "../engine/game.ts";
import { at } from "../engine/lists.ts";
import type { PlayedStep, ReviewedGame } from "./reviewed-game.ts";

/** Something that a player chose. */
export interface Choice {
  /** The step at which it began, its play time, and the state before it. */
  seq: number;
  at: number;
  before: object;
  seat: Seat;
  /** One action, or the selection of a piece and then an action. */
  played: Tagged[];
}

/** The choice that this step ends, if it is one to judge. Pieces that were selected and put back count for nothing. */
export function choiceEndingAt(
  { rules, guide }: ReviewedGame,
  steps: PlayedStep[],
  index: number,
): Choice | null {
  const { input } = at(steps, index).step;
  if (input.kind !== "action" || !guide.isJudged(input.action) || guide.isSelection?.(input.action))
    return null;
  const { seat, action } = input;

  function selectionAt(earlier: number): Tagged | null {
    const made = steps[earlier]?.step.input;
    return made?.kind === "action" && made.seat === seat && guide.isSelection?.(made.action)
      ? made.action
      : null;
  }

  let first = index;
  while (selectionAt(first - 1)) first -= 1;
  const selection = selectionAt(index - 1);
  const played = selection ? [selection, action] : [action];
  const { seq, step, before } = at(steps, first);
  if (!before || !rules.waitingOn(before).includes(seat)) return null;
  // Under older rules a move may have been legal that no longer is.
  const last = at(steps, index).before ?? before;
  if (rules.check(last, seat, action) !== undefined) return null;
  return { seq, at: step.at, before, seat, played };
}

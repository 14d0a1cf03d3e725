import type { Bot, Prompt, GameTypes } from "../engine/game.ts";
import { at } from "../engine/lists.ts";

/** How often `easy` overlooks the best move that it has not yet overlooked. */
const MISTAKE_RATE = 0.4;

/** The actions that make sense, best first. None lets optional actions go by. */
export type Ranking<S extends GameTypes> = (prompt: Prompt<S>) => S["action"][];

/** Equal scores keep their order. */
export function ranked<Action>(actions: Action[], score: (action: Action) => number): Action[] {
  return actions
    .map((action) => ({ action, value: score(action) }))
    .sort((one, other) => other.value - one.value || 0)
    .map(({ action }) => action);
}

export function carefulBot<S extends GameTypes>(rank: Ranking<S>): Bot<S> {
  return { choose: (prompt) => rank(prompt)[0] ?? null };
}

/** Often settles for the second or third best move, so its mistakes are those of a beginner. */
export function carelessBot<S extends GameTypes>(rank: Ranking<S>): Bot<S> {
  return {
    choose(prompt) {
      const actions = rank(prompt);
      if (actions.length === 0) return null;
      let place = 0;
      while (place < actions.length - 1 && prompt.chance.fraction() < MISTAKE_RATE) place += 1;
      return at(actions, place);
    },
  };
}

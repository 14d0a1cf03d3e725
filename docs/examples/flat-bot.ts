import { silentTurn } from "../../src/bots/rollout.ts";
import type { Bot, Prompt, Rules, Shapes } from "../../src/engine/game.ts";
import { at, best, range } from "../../src/engine/lists.ts";

/** Plays each action out at random in sampled states, and takes the one that wins most often. */
export function flatBot<S extends Shapes>(rules: Rules<S>, playouts: number): Bot<S> {
  function wins({ seat, view, chance }: Prompt<S>, action: S["action"]): boolean {
    const state = rules.sampleState(view, chance);
    const turn = silentTurn(chance);
    rules.apply(state, seat, action, turn);
    while (rules.outcome(state) === null) {
      const next = at(rules.waitingOn(state), 0);
      rules.apply(state, next, chance.pick(rules.legalActions(state, next)), turn);
    }
    return rules.outcome(state)?.winners.includes(seat) ?? false;
  }

  return {
    choose: (prompt) =>
      best(prompt.actions, (action) => range(playouts).filter(() => wins(prompt, action)).length),
  };
}

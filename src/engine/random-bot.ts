import type { Bot, GameTypes } from "./game.ts";

/** Takes any legal action, optional ones included. */
export function randomBot<S extends GameTypes>(): Bot<S> {
  return { choose: ({ actions, chance }) => chance.pick(actions) };
}

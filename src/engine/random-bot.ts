import type { Bot, Shapes } from "./game.ts";

/** Takes any legal action, optional ones included. */
export function randomBot<S extends Shapes>(): Bot<S> {
  return { choose: ({ actions, chance }) => chance.pick(actions) };
}

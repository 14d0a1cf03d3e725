import { quickChance } from "./chance.ts";

/**
 * A turn for rule tests. `below` and `pick` take their answers from `rolls`, as indexes, for as long as it
 * has any; everything else is seeded. Events are collected as the confidant would see them.
 */
export function stepWithFixedDice(rolls = [], now = 0) {
  const seeded = quickChance(1);
  const below = (bound) => rolls.shift() ?? seeded.below(bound);
  const events = [];
  return {
    rolls,
    events,
    now,
    chance: {
      below,
      pick: (items) => items[below(items.length)],
      fraction: () => seeded.fraction(),
      shuffled: (items) => seeded.shuffled(items),
    },
    emit: (event) => events.push(event),
    emitSecret: (_seat, secret) => events.push(secret),
  };
}

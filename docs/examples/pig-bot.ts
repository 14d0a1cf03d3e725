import type { Bot } from "../../src/engine/game.ts";
import type { Pig } from "./pig.ts";

/** Rolls until the pot is worth 20, or is enough to win. */
export function bankAtTwenty(goal: number): Bot<Pig> {
  return {
    choose({ seat, view: { pot, scores } }) {
      const needed = goal - (scores[seat] ?? 0);
      return { type: pot >= Math.min(20, needed) ? "bank" : "roll" };
    },
  };
}

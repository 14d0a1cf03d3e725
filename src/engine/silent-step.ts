import type { Chance } from "./chance.ts";
import type { Turn } from "./game.ts";

function ignore(): void {}

/** For trying a move out: its events go to nobody. */
export function silentTurn<Event>(chance: Chance): Turn<Event> {
  return { chance, now: 0, emit: ignore, emitSecret: ignore };
}

import type { Chance } from "./chance.ts";
import type { StepContext } from "./game.ts";

function ignore(): void {}

/** For trying a move out: its events go to nobody. */
export function silentStep<Event>(chance: Chance): StepContext<Event> {
  return { chance, now: 0, emit: ignore, emitSecret: ignore };
}

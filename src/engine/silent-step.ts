import type { Chance } from "./chance.ts";
import type { StepContext } from "./game.ts";
import { MOST_EVENTS_A_STEP, RunawayStepError } from "./referee.ts";

class SilentContext<Event> implements StepContext<Event> {
  private events = 0;

  constructor(
    readonly chance: Chance,
    readonly now: number,
  ) {}

  emit(): void {
    this.events += 1;
    if (this.events > MOST_EVENTS_A_STEP) throw new RunawayStepError();
  }

  emitSecret(): void {
    this.emit();
  }
}

/** For trying out one step. Its events go to nobody, but it is stopped if it runs away, as a real step is. */
export function silentStep<Event>(chance: Chance, now = 0): StepContext<Event> {
  return new SilentContext(chance, now);
}

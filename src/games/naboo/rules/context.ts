import type { StepContext } from "../../../engine/game.ts";
import type { RuleConfig } from "./armies.ts";
import { applyEvent } from "./reducer.ts";
import type { Event, State } from "./state.ts";

/** What a rule works with: the state being changed, the board and options, and this step's dice and events. */
export interface RuleContext extends RuleConfig {
  state: State;
  step: StepContext<Event>;
}

/** Tells everyone of an event, and makes the change that it stands for. */
export function emit({ state, step }: Pick<RuleContext, "state" | "step">, event: Event): void {
  const next = applyEvent(state, event);
  if (next !== state) Object.assign(state, next);
  step.emit(event);
}

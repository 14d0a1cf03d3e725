import type { Seat } from "../../../engine/game.ts";
import { NOT_YOUR_TURN, whyNot, whyNotAim } from "../text/refusals.ts";
import type { RuleConfig } from "./armies.ts";
import { legalActions } from "./legal.ts";
import type { Action, State } from "./state.ts";
import { waitingOn } from "./turns.ts";

function isSame(listed: Action, given: Action): boolean {
  const fields: Record<string, unknown> = { ...given };
  return Object.entries(listed).every(([name, value]) => fields[name] === value);
}

export function check(config: RuleConfig, state: State, seat: Seat, action: Action): string | undefined {
  const { name } = state.phase;
  if (!waitingOn(config, state).includes(seat)) return NOT_YOUR_TURN;
  if (action.type === "shoot" && (name === "wall" || name === "launch")) return whyNotAim(action);
  if (legalActions(config, state, seat).some((listed) => isSame(listed, action))) return undefined;
  return whyNot(config, state, action);
}

import type { Seat } from "../../../engine/game.ts";
import { emit } from "./reducer.ts";
import { seatsIn } from "./roles.ts";
import type { RuleContext } from "./state.ts";

export function stopTape(context: RuleContext, seat: Seat): void {
  emit(context, { type: "reactor-destroyed", seat });
  context.state.outcome = { winners: [seat], ending: "reactor-destroyed" };
}

export function destroyPlanet(context: RuleContext): void {
  const winners = seatsIn(context, "pupil", context.state.holder);
  emit(context, { type: "planet-destroyed" });
  context.state.outcome = { winners, ending: "planet-destroyed" };
}

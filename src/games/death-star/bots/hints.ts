import type { ExplainedAction, Prompt, Rules } from "../../../engine/game.ts";
import type { DeathStar, Options } from "../rules/state.ts";
import { stationOf } from "../rules/station.ts";
import { whySuggested } from "../text/hints.ts";
import { bot } from "./bot.ts";

export function hint(
  prompt: Prompt<DeathStar>,
  rules: Rules<DeathStar>,
  options: Options,
  iterations?: number,
): ExplainedAction<DeathStar> | null {
  const action = bot("hard", rules, options, iterations).choose(prompt);
  const situation = {
    state: prompt.view,
    station: stationOf(rules.pieces),
    timed: options.pace !== "relaxed",
  };
  return action && { action, why: whySuggested(situation, prompt.seat, action) };
}

import type { ExplainedAction, Prompt, Rules } from "../../../engine/game.ts";
import { sideOfSeat } from "../rules/armies.ts";
import { boardOf } from "../rules/board.ts";
import type { Naboo, Options } from "../rules/state.ts";
import { whyChosen } from "../text/hints.ts";
import { searchingBot } from "./bot.ts";

export function hint(
  prompt: Prompt<Naboo>,
  { pieces }: Rules<Naboo>,
  options: Options,
  iterations?: number,
): ExplainedAction<Naboo> | null {
  const action = searchingBot(pieces, options, iterations).choose(prompt);
  return action && { action, why: whyChosen(boardOf(pieces), prompt.view, sideOfSeat(prompt.seat), action) };
}

import { carefulBot, carelessBot, ranked, type Ranking } from "../../../bots/ranking.ts";
import { search } from "../../../bots/search.ts";
import type { Bot, BotLevel, Prompt, Rules } from "../../../engine/game.ts";
import { randomBot } from "../../../engine/random-bot.ts";
import { type Aim, aimAtFigure, aimAtSlot, type Scatter, scattered, withinLimits } from "../physics/aim.ts";
import { dimensionsOf, squareCentre } from "../physics/dimensions.ts";
import { sideOfSeat, squareOf } from "../rules/armies.ts";
import { boardOf } from "../rules/board.ts";
import type { Pieces } from "../rules/pieces.ts";
import type { Action, Naboo, Options } from "../rules/state.ts";
import { evaluationOf } from "./evaluation.ts";
import { finalAim } from "./final-aim.ts";
import { guideFor } from "./search-guide.ts";
import { actionWeigher, withoutRepicking } from "./tactics.ts";

const ITERATIONS = 48;
const ITERATIONS_A_REAL_SHOT = 32;

/** Added to the catapult's own scatter. */
const HAND_ERROR: Record<"easy" | "medium" | "hard", Scatter> = {
  easy: { yaw: 2.5, speed: 0.05 },
  medium: { yaw: 1, speed: 0.02 },
  hard: { yaw: 0.4, speed: 0.008 },
};

function ranking(pieces: Pieces, options: Options): Ranking<Naboo> {
  const board = boardOf(pieces);
  const weigher = actionWeigher({ board, options }, evaluationOf(board));
  return ({ seat, view, actions, chance }) => {
    const choices = ranked(chance.shuffled(withoutRepicking(view, actions)), weigher(view, sideOfSeat(seat)));
    return choices.filter(({ type }, place) => place === 0 || type !== "pass");
  };
}

/** Takes by hand the shots that another bot names by their target. */
function aiming(
  pieces: Pieces,
  chooser: Bot<Naboo>,
  adjust: (aim: Aim, prompt: Prompt<Naboo>) => Aim,
): Bot<Naboo> {
  const dimensions = dimensionsOf(pieces);

  function aimFor(action: Action | null, { seat, view }: Prompt<Naboo>): Aim | null {
    const side = sideOfSeat(seat);
    if (action?.type === "shoot-at-slot") return aimAtSlot(dimensions, side, action.slot);
    if (action?.type !== "shoot-at-figure") return null;
    return aimAtFigure(dimensions, side, squareCentre(pieces, squareOf(view.squares, action.figure)));
  }

  return {
    choose(prompt) {
      const action = chooser.choose(prompt);
      const aim = aimFor(action, prompt);
      return aim ? { type: "shoot", ...withinLimits(adjust(aim, prompt)) } : action;
    },
  };
}

/** It names a shot by its target, as the listed actions do. */
export function searchingBot(pieces: Pieces, options: Options, iterations = ITERATIONS): Bot<Naboo> {
  const guide = guideFor(pieces, options);
  return { choose: (prompt) => search(guide, prompt, iterations) };
}

export function bot(
  level: BotLevel,
  rules: Rules<Naboo>,
  options: Options,
  iterations = ITERATIONS,
): Bot<Naboo> {
  const { pieces } = rules;
  if (level === "random") return randomBot();
  const byHand = (aim: Aim, { chance }: Prompt<Naboo>): Aim =>
    scattered(dimensionsOf(pieces), aim, HAND_ERROR[level], chance);
  if (level === "hard") {
    const refine = finalAim(rules, options, Math.floor(iterations / ITERATIONS_A_REAL_SHOT));
    return aiming(pieces, searchingBot(pieces, options, iterations), (aim, prompt) =>
      byHand(refine(aim, prompt), prompt),
    );
  }
  const chooser = (level === "easy" ? carelessBot : carefulBot)(ranking(pieces, options));
  return aiming(pieces, chooser, byHand);
}

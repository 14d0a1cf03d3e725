import { carefulBot, carelessBot, ranked, type Ranking } from "../../../bots/ranking.ts";
import type { Bot, BotLevel, Prompt, Rules } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { randomBot } from "../../../engine/random-bot.ts";
import { type Aim, aimAtFigure, aimAtSlot, type Scatter, scattered, withinLimits } from "../physics/aim.ts";
import { dimensionsOf, squareCentre } from "../physics/dimensions.ts";
import { sideOfSeat, squareOf } from "../rules/armies.ts";
import { boardOf } from "../rules/board.ts";
import type { Pieces } from "../rules/pieces.ts";
import type { Action, Naboo, Options } from "../rules/state.ts";
import { battlefieldOf } from "./battlefield.ts";
import { evaluationOf } from "./evaluation.ts";
import { finalAim, USUALLY_SHORTER_BY } from "./final-aim.ts";
import { ReplySearch } from "./reply-search.ts";
import { ShotOdds } from "./shot-odds.ts";
import { actionWeigher, isLongBattle, withoutRepicking } from "./tactics.ts";

const ITERATIONS = 48;
/** The search takes one more move as far as the enemy's reply for this many iterations of its budget. */
const ITERATIONS_A_MOVE = 8;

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

function replySearch(pieces: Pieces, options: Options, iterations: number): ReplySearch {
  const field = battlefieldOf(pieces, options);
  const shotOdds = new ShotOdds(field.board, USUALLY_SHORTER_BY);
  return new ReplySearch({ ...field, shotOdds }, Math.ceil(iterations / ITERATIONS_A_MOVE));
}

/** A battle drags on where the evaluation does not suit the board, so then it goes by the tactics of `medium`. */
function choosingBy(search: ReplySearch, pieces: Pieces, options: Options): Bot<Naboo> {
  return {
    choose(prompt) {
      const { view, actions } = prompt;
      if (actions.length === 1) return at(actions, 0);
      return isLongBattle(view)
        ? carefulBot(ranking(pieces, options)).choose(prompt)
        : search.choose(view, actions);
    },
  };
}

/** It names a shot by its target, as the listed actions do. */
export function searchingBot(pieces: Pieces, options: Options, iterations = ITERATIONS): Bot<Naboo> {
  return choosingBy(replySearch(pieces, options, iterations), pieces, options);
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
    const board = boardOf(pieces);
    const search = replySearch(pieces, options, iterations);
    return aiming(pieces, choosingBy(search, pieces, options), (aim, prompt) =>
      byHand(finalAim(board, prompt.view, search.plannerFor(prompt.view), aim), prompt),
    );
  }
  const chooser = (level === "easy" ? carelessBot : carefulBot)(ranking(pieces, options));
  return aiming(pieces, chooser, byHand);
}

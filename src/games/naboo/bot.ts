import type { Chance } from "../../engine/chance.ts";
import type { Bot } from "../../engine/game.ts";
import { best } from "../../engine/lists.ts";
import { aimAtFigure, aimAtSlot, type Aim, type Scatter, scattered, withinLimits } from "./physics/aim.ts";
import { squareCentre, toyOf } from "./physics/toy.ts";
import { sideOfSeat, squareOf } from "./rules/armies.ts";
import { boardOf } from "./rules/board.ts";
import type { Pieces } from "./rules/pieces.ts";
import type { Action, Naboo, Options } from "./rules/shapes.ts";
import { evaluationOf } from "./evaluation.ts";
import { Tactics } from "./tactics.ts";

/** Added to the catapult's own scatter. */
const HAND_ERROR: Scatter = { yaw: 1, speed: 0.02 };

export function mediumBot(pieces: Pieces, options: Options): Bot<Naboo> {
  const board = boardOf(pieces);
  const toy = toyOf(pieces);
  const evaluate = evaluationOf(board);

  function byHand(aim: Aim, chance: Chance): Action {
    return { type: "shoot", ...withinLimits(scattered(toy, aim, HAND_ERROR, chance)) };
  }

  return {
    choose({ seat, view, actions, chance }) {
      const side = sideOfSeat(seat);
      const tactics = new Tactics({ board, options }, evaluate, view, side);
      const hasPicked = view.phase.name === "move" && view.phase.figure !== null;
      const choices = actions.filter(({ type }) => !(hasPicked && type === "pick"));
      const action = best(chance.shuffled(choices), (choice) => tactics.gainOf(choice));
      if (action.type === "shoot-at-slot") return byHand(aimAtSlot(toy, side, action.slot), chance);
      if (action.type !== "shoot-at-figure") return action;
      const foot = squareCentre(board, squareOf(view.squares, action.figure));
      return byHand(aimAtFigure(toy, side, foot), chance);
    },
  };
}

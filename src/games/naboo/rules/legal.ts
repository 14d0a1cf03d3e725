import type { Seat } from "../../../engine/game.ts";
import { range } from "../../../engine/lists.ts";
import { captives, type RuleConfig, sideOfSeat, standing } from "./armies.ts";
import { targetsOf } from "./attack.ts";
import { mayOfferDraw } from "./draw.ts";
import { movable, routes } from "./movement.ts";
import { enemyOf } from "./pieces.ts";
import type { Action, PhaseOf, State } from "./state.ts";
import { waitingOn } from "./turns.ts";

const PASS: Action = { type: "pass" };

function moveActions(config: RuleConfig, state: State, { figure, roll }: PhaseOf<"move">): Action[] {
  const landings = figure === null ? [] : [...routes(config.board, state.squares, figure, roll).keys()];
  const others = movable(config, state).filter((other) => other !== figure);
  return [
    ...landings.map((to): Action => ({ type: "move", to })),
    ...others.map((other): Action => ({ type: "pick", figure: other })),
    PASS,
  ];
}

export function legalActions(config: RuleConfig, state: State, seat: Seat): Action[] {
  if (!waitingOn(config, state).includes(seat)) return [];
  const { board } = config;
  const { phase, squares } = state;
  const side = sideOfSeat(seat);
  switch (phase.name) {
    case "over":
      return [];
    case "opening":
    case "defend":
    case "roll":
      return [{ type: "roll" }];
    case "wall": {
      const shots = range(board.wall.length).map((slot): Action => ({ type: "shoot-at-slot", slot }));
      return mayOfferDraw(state, phase) ? [...shots, { type: "offer-draw" }] : shots;
    }
    case "draw-offer":
      return [false, true].map((accept) => ({ type: "answer-draw", accept }));
    case "move":
      return moveActions(config, state, phase);
    case "attack": {
      const attacks = targetsOf(board, squares, phase.figure).map((figure): Action => ({
        type: "attack",
        figure,
      }));
      return phase.opened === null ? [...attacks, PASS] : [{ type: "advance" }, ...attacks, PASS];
    }
    case "launch": {
      const enemies = standing(board, squares, enemyOf(side));
      return [...enemies.map((figure): Action => ({ type: "shoot-at-figure", figure })), PASS];
    }
    case "escape": {
      const single = captives(board, squares, side).map((figure): Action => ({ type: "free", figure }));
      return phase.left > 1 ? [{ type: "free-most" }, ...single, PASS] : [...single, PASS];
    }
  }
}

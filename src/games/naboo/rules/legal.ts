import type { ForcedAction, Seat } from "../../../engine/game.ts";
import { at, range } from "../../../engine/lists.ts";
import { actor, captives, playedBy, sideOfSeat, standing } from "./armies.ts";
import { targetsOf } from "./attack.ts";
import { mayOfferDraw } from "./draw.ts";
import { movable, routes } from "./movement.ts";
import { enemyOf, SIDES } from "./pieces.ts";
import type { Action, PhaseOf, RuleConfig, State } from "./state.ts";
import { defender } from "./turns.ts";

const PASS: Action = { type: "pass" };

export function waitingOn(config: RuleConfig, state: State): Seat[] {
  const { phase } = state;
  switch (phase.name) {
    case "over":
      return [];
    case "opening":
      return SIDES.filter((side) => phase.rolls[side] === null).map((side) => playedBy(state, side));
    case "defend":
      return [defender(config, state, phase.target)];
    case "draw-offer":
      return [playedBy(state, at(phase.unasked, 0))];
    default:
      return [actor(state)];
  }
}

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

/** A shot is aimed, however few its presets are. The game has no secrets. */
export function forcedAction({ phase }: State, [action, other]: Action[]): ForcedAction<Action> | null {
  const mayShoot = phase.name === "wall" || phase.name === "launch";
  return action && !other && !mayShoot ? { action, isSecret: false } : null;
}

/** A timer shoots for MOVE, takes what is free, and starts no fight. */
export function defaultAction(config: RuleConfig, state: State, seat: Seat): Action {
  const { phase } = state;
  if (phase.name === "wall") return { type: "shoot-at-slot", slot: config.board.wall.indexOf("move") };
  const isRisky = phase.name === "move" || phase.name === "launch";
  if (isRisky || (phase.name === "attack" && phase.opened === null)) return { type: "pass" };
  return at(legalActions(config, state, seat), 0);
}

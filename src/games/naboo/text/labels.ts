import { at } from "../../../engine/lists.ts";
import { nameOf, squareOf } from "../rules/armies.ts";
import { targetsFrom } from "../rules/attack.ts";
import type { Board } from "../rules/board.ts";
import type { Figure, Square } from "../rules/pieces.ts";
import type { Action, Phase, RuleConfig, State } from "../rules/state.ts";
import { placeName, SLOT_NAMES } from "./names.ts";

export const ROLL_TO = { move: "Roll to move", escape: "Roll to escape" };

function rollLabel(phase: Phase): string {
  if (phase.name === "roll") return ROLL_TO[phase.to];
  return phase.name === "defend" ? "Roll to defend" : "Roll for first turn";
}

function moveLabel(board: Board, { phase, squares }: State, to: Square): string {
  const figure = phase.name === "move" ? phase.figure : null;
  if (figure !== null && squares[figure] === to) return "Step back in and attack";
  const canAttack = figure !== null && targetsFrom(board, squares, figure, to).length > 0;
  const place = placeName(board, to);
  return canAttack ? `Move to ${place}, next to an enemy` : `Move to ${place}`;
}

export function label({ board }: RuleConfig, state: State, action: Action): string {
  const { phase, squares } = state;
  const name = (figure: Figure): string => nameOf(board, figure);
  const place = (figure: Figure): string => placeName(board, squareOf(squares, figure));
  switch (action.type) {
    case "roll":
      return rollLabel(phase);
    case "shoot":
      return "Shoot by hand";
    case "shoot-at-slot":
      return `Shoot at slot ${action.slot + 1}: ${SLOT_NAMES[at(board.wall, action.slot)]}`;
    case "shoot-at-figure":
      return `Shoot at ${name(action.figure)} at ${place(action.figure)}`;
    case "pick":
      return `Pick ${name(action.figure)} at ${place(action.figure)}`;
    case "move":
      return moveLabel(board, state, action.to);
    case "attack":
      return `Attack ${name(action.figure)} at ${place(action.figure)}`;
    case "advance":
      return "Advance into the zone";
    case "free":
      return `Free ${name(action.figure)}`;
    case "free-most":
      return `Free ${phase.name === "escape" ? phase.left : 0} figures`;
    case "pass":
      return phase.name === "move" || phase.name === "launch" ? "Pass" : "End turn";
    case "offer-draw":
      return "Offer a draw";
    case "answer-draw":
      return action.accept ? "Accept the draw" : "Decline the draw";
  }
}

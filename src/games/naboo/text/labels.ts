import { at } from "../../../engine/lists.ts";
import { type RuleConfig, nameOf, squareOf } from "../rules/armies.ts";
import { targetsFrom } from "../rules/attack.ts";
import { type Board, placeName } from "../rules/board.ts";
import type { Figure, Square } from "../rules/pieces.ts";
import type { Action, Phase, State } from "../rules/state.ts";

function rollLabel(phase: Phase): string {
  if (phase.name === "roll") return `Roll to ${phase.to}`;
  return phase.name === "defend" ? "Roll to defend" : "Roll for first turn";
}

function moveLabel(board: Board, { phase, squares }: State, to: Square): string {
  const figure = phase.name === "move" ? phase.figure : null;
  if (figure !== null && squares[figure] === to) return "Step back in and attack";
  const canAttack = figure !== null && targetsFrom(board, squares, figure, to).length > 0;
  return `Move to ${placeName(board, to)}${canAttack ? ", next to an enemy" : ""}`;
}

export function label({ board }: RuleConfig, state: State, action: Action): string {
  const { phase, squares } = state;
  const placed = (figure: Figure): string =>
    `${nameOf(board, figure)} at ${placeName(board, squareOf(squares, figure))}`;
  switch (action.type) {
    case "roll":
      return rollLabel(phase);
    case "shoot":
      return "Shoot by hand";
    case "shoot-at-slot":
      return `Shoot at slot ${action.slot + 1}: ${at(board.wall, action.slot).toUpperCase()}`;
    case "shoot-at-figure":
      return `Shoot at ${placed(action.figure)}`;
    case "pick":
      return `Pick ${placed(action.figure)}`;
    case "move":
      return moveLabel(board, state, action.to);
    case "attack":
      return `Attack ${placed(action.figure)}`;
    case "advance":
      return "Advance into the zone";
    case "free":
      return `Free ${nameOf(board, action.figure)}`;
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

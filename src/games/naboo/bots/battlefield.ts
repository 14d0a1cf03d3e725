import { Evaluator, type Weights } from "../../../bots/evaluation.ts";
import { at } from "../../../engine/lists.ts";
import { army } from "../rules/armies.ts";
import { type Board, boardOf } from "../rules/board.ts";
import { enemyOf, type Pieces, type Side, SIDES } from "../rules/pieces.ts";
import type { Options, Placement } from "../rules/state.ts";
import type { Evaluation } from "./evaluation.ts";
import { positionReader } from "./features.ts";
import { type Goal, goalsOf } from "./goals.ts";
import { ShotOdds } from "./shot-odds.ts";
import WEIGHTS from "./weights.json" with { type: "json" };

/** What `hard` needs that stays the same all game. */
export interface Battlefield {
  board: Board;
  options: Options;
  goals: Goal[];
  shotOdds: ShotOdds;
  /** A side's chance of winning once its turn has left the figures so. */
  chanceAfter: Evaluation;
}

function chanceAfterTurn(board: Board, weights: Weights): Evaluation {
  const evaluator = new Evaluator(weights);
  const positionOf = positionReader(board);
  const armies = SIDES.map((side) => army(board, side));

  function hasWon(squares: Placement, side: Side): boolean {
    const own = at(armies, side);
    return (
      board.zones.every(({ square }) => own.includes(squares.indexOf(square))) ||
      at(armies, enemyOf(side)).every((figure) => squares[figure] === null)
    );
  }

  return (squares, side) => {
    if (hasWon(squares, enemyOf(side))) return 0;
    return hasWon(squares, side) ? 1 : at(evaluator.winChances(positionOf(squares, enemyOf(side))), side);
  };
}

export function battlefieldOf(pieces: Pieces, options: Options, weights: Weights = WEIGHTS): Battlefield {
  const board = boardOf(pieces);
  const chanceAfter = chanceAfterTurn(board, weights);
  return { board, options, goals: goalsOf(board), shotOdds: new ShotOdds(board), chanceAfter };
}

import { at, range, sum } from "../../../engine/lists.ts";
import { allSquares, type Board, pathsFrom } from "../rules/board.ts";
import { stepsFor } from "../rules/dice.ts";
import type { Square } from "../rules/pieces.ts";

/** In moves. It stands in for a figure that is not there, or has no way. */
export const FAR = 5;

/** A zone, and for each square of an empty board the way from there into it. */
export interface Goal {
  square: Square;
  doors: Square[];
  steps: number[];
  /** 1 at a door, falling to 0 across the board. */
  closeness: number[];
  /** How many moves it takes on average to enter, and to attack from a door. */
  movesToEnter: number[];
  movesToAttack: number[];
}

/** The chance that one roll gives at least this many steps. */
export function oddsOfSteps({ die }: Board, steps: number): number {
  return die.filter((face) => stepsFor(face) >= steps).length / die.length;
}

export function goalsOf(board: Board): Goal[] {
  const span = Math.max(board.columns, board.rows) + 1;
  const moves = [0];
  for (const steps of range(board.columns * board.rows).slice(1)) {
    const after = board.die.map((face) => at(moves, Math.max(0, steps - Math.max(1, stepsFor(face)))));
    moves.push(Math.min(FAR, 1 + sum(after) / after.length));
  }
  return board.zones.map(({ square, doors }) => {
    const paths = pathsFrom(board, square, Infinity, []);
    const steps = allSquares(board).map((from) => (paths.get(from)?.length ?? moves.length + 2) - 1);
    return {
      square,
      doors,
      steps,
      closeness: steps.map((each) => Math.max(0, 1 - (each - 1) / span)),
      movesToEnter: steps.map((each) => moves[each] ?? FAR),
      movesToAttack: steps.map((each) => moves[Math.max(1, each - 1)] ?? FAR),
    };
  });
}

import { at } from "../../../engine/lists.ts";
import { actor, commanded, sideOfFigure, squareOf } from "./armies.ts";
import { offerAttacks, targetsOf } from "./attack.ts";
import { type Board, pathsFrom } from "./board.ts";
import { emit } from "./reducer.ts";
import { roll, stepsFor } from "./dice.ts";
import type { Face, Figure, Square } from "./pieces.ts";
import type { Placement, RuleConfig, RuleContext, State } from "./state.ts";
import { endTurn, idle } from "./turns.ts";
import { settleVictory } from "./winning.ts";

function freeNeighbour(board: Board, squares: Placement, figure: Figure): Square | undefined {
  return at(board.neighbours, squareOf(squares, figure)).find((square) => !squares.includes(square));
}

/** The figures that may be moved this turn and are not boxed in. */
export function movable(config: RuleConfig, state: State): Figure[] {
  return commanded(config, state, state.seat).filter(
    (figure) => freeNeighbour(config.board, state.squares, figure) !== undefined,
  );
}

/** Every landing with its path. A figure's own square is one if stepping out and back lets it attack. */
export function routes(board: Board, squares: Placement, figure: Figure, face: Face): Map<Square, Square[]> {
  const from = squareOf(squares, figure);
  const paths = pathsFrom(board, from, stepsFor(face), squares);
  const aside = freeNeighbour(board, squares, figure);
  paths.delete(from);
  if (aside !== undefined && stepsFor(face) >= 2 && targetsOf(board, squares, figure).length > 0) {
    paths.set(from, [from, aside, from]);
  }
  return paths;
}

export function beginMove(context: RuleContext): void {
  if (movable(context, context.state).length === 0) idle(context, "boxed-in");
  else context.state.phase = { name: "roll", to: "move" };
}

export function rollToMove(context: RuleContext): void {
  const [first, second] = movable(context, context.state);
  const figure = second === undefined ? (first ?? null) : null;
  context.state.phase = { name: "move", roll: roll(context, actor(context.state), "move"), figure };
}

function walk(context: RuleContext, figure: Figure, path: Square[]): void {
  const { board } = context;
  const to = at(path, path.length - 1);
  const zone = board.zones.findIndex(({ square }) => square === to);
  emit(context, { type: "moved", figure, path });
  if (zone >= 0 && to !== path[0])
    emit(context, { type: "zone-taken", zone, side: sideOfFigure(board, figure) });
}

export function moveFigure(context: RuleContext, figure: Figure, face: Face, to: Square): void {
  walk(context, figure, routes(context.board, context.state.squares, figure, face).get(to) ?? []);
  if (!settleVictory(context)) offerAttacks(context, { figure, opened: null });
}

export function advance(context: RuleContext, figure: Figure, zone: Square): void {
  walk(context, figure, [squareOf(context.state.squares, figure), zone]);
  if (!settleVictory(context)) endTurn(context);
}

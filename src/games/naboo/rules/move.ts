import { at } from "../../../engine/lists.ts";
import { type Battle, commanded, sideOfFigure, squareOf } from "./armies.ts";
import { pressOn, targetsOf } from "./attack.ts";
import { type Board, pathsFrom } from "./board.ts";
import { roll, stepsFor } from "./dice.ts";
import type { Face, Figure, Square } from "./pieces.ts";
import type { Placement, State } from "./state.ts";
import { actor, endTurn, idle, type Play, settleVictory } from "./turns.ts";

function freeNeighbour(board: Board, squares: Placement, figure: Figure): Square | undefined {
  return at(board.neighbours, squareOf(squares, figure)).find((square) => !squares.includes(square));
}

/** The figures that may be moved this turn and are not boxed in. */
export function movable(battle: Battle, state: State): Figure[] {
  return commanded(battle, state, state.seat).filter(
    (figure) => freeNeighbour(battle.board, state.squares, figure) !== undefined,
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

export function beginMove(play: Play): void {
  if (movable(play, play.state).length === 0) idle(play, "boxed-in");
  else play.state.phase = { name: "roll", to: "move" };
}

export function rollToMove(play: Play): void {
  const [first, second] = movable(play, play.state);
  const figure = second === undefined ? (first ?? null) : null;
  play.state.phase = { name: "move", roll: roll(play, actor(play.state), "move"), figure };
}

function walk({ board, state, turn }: Play, figure: Figure, path: Square[]): void {
  const to = at(path, path.length - 1);
  const zone = board.zones.findIndex(({ square }) => square === to);
  state.squares[figure] = to;
  turn.emit({ type: "moved", figure, path });
  if (zone >= 0 && to !== path[0]) turn.emit({ type: "zone-taken", zone, side: sideOfFigure(board, figure) });
}

export function moveFigure(play: Play, figure: Figure, face: Face, to: Square): void {
  walk(play, figure, routes(play.board, play.state.squares, figure, face).get(to) ?? []);
  if (!settleVictory(play)) pressOn(play, { figure, opened: null });
}

export function advance(play: Play, figure: Figure, zone: Square): void {
  walk(play, figure, [squareOf(play.state.squares, figure), zone]);
  if (!settleVictory(play)) endTurn(play);
}

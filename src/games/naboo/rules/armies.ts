import type { Seat } from "../../../engine/game.ts";
import { at, range } from "../../../engine/lists.ts";
import type { Figure, Pieces, Side, Square, Zone } from "./pieces.ts";
import type { Options, Placement, RuleConfig, State } from "./state.ts";

export function sideOfSeat(seat: Seat): Side {
  return seat % 2 === 0 ? 0 : 1;
}

export function sideOfFigure(pieces: Pieces, figure: Figure): Side {
  return at(pieces.figures, figure).side;
}

export function nameOf(pieces: Pieces, figure: Figure): string {
  return at(pieces.figures, figure).name;
}

export function army(pieces: Pieces, side: Side): Figure[] {
  return range(pieces.figures.length).filter((figure) => sideOfFigure(pieces, figure) === side);
}

export function standing(pieces: Pieces, squares: Placement, side: Side): Figure[] {
  return army(pieces, side).filter((figure) => squares[figure] !== null);
}

export function captives(pieces: Pieces, squares: Placement, side: Side): Figure[] {
  return army(pieces, side).filter((figure) => squares[figure] === null);
}

/** Where a figure that is known to be on the board stands. */
export function squareOf(squares: Placement, figure: Figure): Square {
  const square = at(squares, figure);
  if (square === null) throw new RangeError(`Figure ${figure} is not on the board`);
  return square;
}

export function figureOn(squares: Placement, square: Square): Figure | null {
  const figure = squares.indexOf(square);
  return figure < 0 ? null : figure;
}

export function holderOf(pieces: Pieces, squares: Placement, zone: Zone): Side | null {
  const figure = figureOn(squares, zone.square);
  return figure === null ? null : sideOfFigure(pieces, figure);
}

export function zonesHeld(pieces: Pieces, squares: Placement, side: Side): number {
  return pieces.zones.filter((zone) => holderOf(pieces, squares, zone) === side).length;
}

export function isSplit(options: Options, players: number): boolean {
  return players === 4 && options.teams === "split";
}

/** The seat that commands a figure when the armies are split. */
export function commanderOf(pieces: Pieces, figure: Figure): Seat {
  const { side, commander } = at(pieces.figures, figure);
  return side + 2 * commander;
}

/** The figures on the board that may be moved on this seat's turn. */
export function commanded({ board, options }: RuleConfig, state: State, seat: Seat): Figure[] {
  const figures = standing(board, state.squares, sideOfSeat(seat));
  if (!isSplit(options, state.players)) return figures;
  return figures.filter((figure) => commanderOf(board, figure) === seat);
}

/** The seat itself, or its partner once it has resigned. */
export function playedBy(state: State, seat: Seat): Seat {
  return state.resigned.includes(seat) ? (seat + 2) % state.players : seat;
}

/** Each team is led by its earlier seat: 0, 1, 2, 3 if Naboo started, and otherwise 1, 0, 3, 2. */
export function nextSeat({ seat, turns, players }: State): Seat {
  const nabooStarted = (seat + turns) % 2 === 1;
  return (seat + (nabooStarted ? 1 : players - 1)) % players;
}

/** The seat that is playing the turn. */
export function actor(state: State): Seat {
  return playedBy(state, state.seat);
}

/** The seats of the people who are still playing. */
export function people({ players, bots, resigned }: State): Seat[] {
  return range(players).filter((seat) => !bots.includes(seat) && !resigned.includes(seat));
}

import { at } from "../../../engine/lists.ts";
import { actor, army, captives, commanded, commanderOf, sideOfFigure, sideOfSeat } from "./armies.ts";
import { emit } from "./reducer.ts";
import { rank, roll } from "./dice.ts";
import type { Figure, Pieces, Side, Square } from "./pieces.ts";
import type { Placement, RuleContext } from "./state.ts";
import { endTurn, idle } from "./turns.ts";

function freeSpots(pieces: Pieces, squares: Placement, side: Side): Square[] {
  const spots = army(pieces, side).map((figure) => at(pieces.figures, figure).start);
  return spots.filter((spot) => !squares.includes(spot));
}

/** How many captives have a starting spot to return to. */
export function mostFreeable(pieces: Pieces, squares: Placement, side: Side): number {
  return Math.min(captives(pieces, squares, side).length, freeSpots(pieces, squares, side).length);
}

/** The figure's own starting spot, or else another of its side's. */
export function returnSpot(pieces: Pieces, squares: Placement, figure: Figure): Square {
  const spots = freeSpots(pieces, squares, sideOfFigure(pieces, figure));
  const own = at(pieces.figures, figure).start;
  return spots.includes(own) ? own : at(spots, 0);
}

export function beginEscape(context: RuleContext): void {
  const { board, state } = context;
  const side = sideOfSeat(state.seat);
  if (captives(board, state.squares, side).length === 0) idle(context, "no-captives");
  else if (mostFreeable(board, state.squares, side) === 0) idle(context, "no-spot");
  else state.phase = { name: "roll", to: "escape" };
}

export function rollToEscape(context: RuleContext): void {
  const { board, state } = context;
  const most = mostFreeable(board, state.squares, sideOfSeat(state.seat));
  state.phase = { name: "escape", left: Math.min(most, rank(roll(context, actor(state), "escape"))) };
}

/** The captives to free when the player does not choose. A commander with no figure gets one back first. */
export function defaultCaptives(context: RuleContext, most: number): Figure[] {
  const { board, state } = context;
  const waiting = captives(board, state.squares, sideOfSeat(state.seat));
  const urgent = waiting.find((figure) => commanded(context, state, commanderOf(board, figure)).length === 0);
  return (urgent === undefined ? waiting : [urgent, ...waiting.filter((figure) => figure !== urgent)]).slice(
    0,
    most,
  );
}

/** Those whose own spot is free go first, so that no other takes it. */
export function free(context: RuleContext, left: number, figures: Figure[]): void {
  const { board, state } = context;
  const displaced = figures.filter((figure) => state.squares.includes(at(board.figures, figure).start));
  for (const figure of [...figures.filter((each) => !displaced.includes(each)), ...displaced]) {
    const square = returnSpot(board, state.squares, figure);
    emit(context, { type: "freed", figure, square });
  }
  if (figures.length === left) endTurn(context);
  else state.phase = { name: "escape", left: left - figures.length };
}

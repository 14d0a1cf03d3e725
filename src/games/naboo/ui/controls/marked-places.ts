import type { Move } from "../../../../engine/referee.ts";
import { targetsFrom } from "../../rules/attack.ts";
import type { Board } from "../../rules/board.ts";
import type { Square } from "../../rules/pieces.ts";
import type { Action, State } from "../../rules/state.ts";
import { BUTTONS } from "../../text/screen.ts";
import type { Mark } from "../board/picture.ts";
import { keyOf, type MarkedPlace, type Place } from "../board/places.ts";

export function isAssisted({ type }: Action): boolean {
  return type === "shoot-at-slot" || type === "shoot-at-figure";
}

function squareOfMove({ squares, phase }: State, action: Action): Square | null {
  if (action.type === "move") return action.to;
  if (action.type === "advance") return phase.name === "attack" ? phase.opened : null;
  return "figure" in action ? (squares[action.figure] ?? null) : null;
}

/** The place that stands for an action, if any does. */
export function placeOfMove(view: State, action: Action): Place | null {
  if (action.type === "shoot-at-slot") return { slot: action.slot };
  const square = squareOfMove(view, action);
  return square === null ? null : { square };
}

function markOfMove(board: Board, { squares, phase }: State, action: Action): Mark | null {
  const figure = phase.name === "move" ? phase.figure : null;
  if (action.type === "pick") return figure === null ? "choice" : null;
  if (action.type === "attack" || action.type === "shoot-at-figure") return "target";
  const canAttack =
    action.type === "move" && figure !== null && targetsFrom(board, squares, figure, action.to).length > 0;
  return canAttack ? "strike" : "reach";
}

/** The assisted shot at what was touched, if there is one. It takes a second press, so a stray tap wastes nothing. */
export function assistedShot(view: State, moves: Move<Action>[], asked: Place): Action | undefined {
  return moves
    .map(({ action }) => action)
    .filter(isAssisted)
    .find((action) => {
      const place = placeOfMove(view, action);
      return place !== null && keyOf(place) === keyOf(asked);
    });
}

/** A figure's own square means stepping out and back. That has a button, so a second tap on the figure does nothing. */
function isStepBackIn({ phase, squares }: State, action: Action): boolean {
  const figure = phase.name === "move" ? phase.figure : null;
  return action.type === "move" && figure !== null && squares[figure] === action.to;
}

interface TouchState {
  moves: Move<Action>[];
  /** Whether the player is choosing the target of an assisted shot. */
  isAssisting: boolean;
  /** The place last touched, to ask about it or for a move that is on its way. */
  touched: Place | null;
  act: (action: Action) => void;
}

export function markedPlacesOf(
  board: Board,
  view: State,
  { moves, isAssisting, touched, act }: TouchState,
): MarkedPlace[] {
  const { phase, squares } = view;
  const active = ("figure" in phase && phase.figure !== null ? squares[phase.figure] : null) ?? null;
  const defending = (phase.name === "defend" ? squares[phase.target] : null) ?? null;
  const places = new Map<string, MarkedPlace>();
  const add = (marked: MarkedPlace): unknown => places.set(keyOf(marked), marked);

  for (const { label, action } of moves) {
    const place = placeOfMove(view, action);
    if (!place || isStepBackIn(view, action) || (isAssisted(action) && !isAssisting)) continue;
    const isFinal = action.type !== "pick";
    const move = { label, isFinal, make: () => act(action) };
    add({ ...place, mark: markOfMove(board, view, action), move, isWanted: isFinal || active === null });
  }
  if (touched) add({ isWanted: false, ...touched, ...places.get(keyOf(touched)), mark: "judged" });
  if (active !== null) add({ square: active, mark: "chosen", isWanted: true });
  if (defending !== null) add({ square: defending, mark: "target", isWanted: false });
  return [...places.values()];
}

const ON_THE_BOARD = ["pick", "move", "attack", "free"];

/** The moves that get a button, because there is nothing on the board to touch for them. */
export function buttonsFor(view: State, moves: Move<Action>[], asked: Place | null): Move<Action>[] {
  const buttons = moves.filter(
    ({ action }) => isStepBackIn(view, action) || !(ON_THE_BOARD.includes(action.type) || isAssisted(action)),
  );
  const assisted = asked && assistedShot(view, moves, asked);
  return assisted ? [{ label: BUTTONS.assistedShot, action: assisted }, ...buttons] : buttons;
}

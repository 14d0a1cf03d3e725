import type { Move } from "../../../engine/referee.ts";
import { targetsFrom } from "../rules/attack.ts";
import { allSquares, type Board } from "../rules/board.ts";
import type { Square } from "../rules/pieces.ts";
import type { Action, State } from "../rules/shapes.ts";
import { squareLabel } from "./explain.ts";
import type { Spot } from "./stage/Hotspots.tsx";
import type { Mark } from "./stage/picture.ts";

/** The square or slot last touched without making a move. */
export type Asked = { square: Square } | { slot: number };

function squareOfMove({ squares, phase }: State, action: Action): Square | null {
  if (action.type === "move") return action.to;
  if (action.type === "advance") return phase.name === "attack" ? phase.opened : null;
  return action.type === "pick" || action.type === "attack" ? (squares[action.figure] ?? null) : null;
}

function markOfMove(board: Board, { squares, phase }: State, action: Action): Mark | null {
  const figure = phase.name === "move" ? phase.figure : null;
  if (action.type === "pick") return figure === null ? "choice" : null;
  if (action.type === "attack") return "target";
  const canAttack =
    action.type === "move" && figure !== null && targetsFrom(board, squares, figure, action.to).length > 0;
  return canAttack ? "strike" : "reach";
}

/** The assisted shot at what was touched, if there is one. It takes a second press, so a stray tap wastes nothing. */
export function assistedShot(view: State, moves: Move<Action>[], asked: Asked): Action | undefined {
  return moves
    .map(({ action }) => action)
    .find((action) =>
      "slot" in asked
        ? action.type === "shoot-at-slot" && action.slot === asked.slot
        : action.type === "shoot-at-figure" && view.squares[action.figure] === asked.square,
    );
}

interface Touching {
  moves: Move<Action>[];
  asked: Asked | null;
  act: (action: Action) => void;
  ask: (asked: Asked) => void;
}

export function spotsOf(board: Board, view: State, { moves, asked, act, ask }: Touching): Spot[] {
  const { phase, squares } = view;
  const active = "figure" in phase && phase.figure !== null ? squares[phase.figure] : null;
  const defending = phase.name === "defend" ? squares[phase.target] : null;
  const pointedAt = asked && "square" in asked ? asked.square : null;

  const slots = board.wall.map((action, slot) => ({
    slot,
    label: `Slot ${slot + 1}: ${action.toUpperCase()}`,
    mark: null,
    isLive: assistedShot(view, moves, { slot }) !== undefined,
    touch: () => ask({ slot }),
  }));

  function spotAt(square: Square): Spot {
    const move = moves.find(({ action }) => squareOfMove(view, action) === square);
    if (move) {
      return {
        square,
        label: move.label,
        mark: markOfMove(board, view, move.action),
        isLive: true,
        touch: () => act(move.action),
      };
    }
    const marks = new Map<Square | null | undefined, Mark>([
      [pointedAt, "judged"],
      [active, "chosen"],
      [defending, "target"],
    ]);
    const isLive = assistedShot(view, moves, { square }) !== undefined;
    return {
      square,
      label: squareLabel(board, squares, square),
      mark: marks.get(square) ?? null,
      isLive,
      touch: () => ask({ square }),
    };
  }

  return [...slots, ...allSquares(board).toReversed().map(spotAt)];
}

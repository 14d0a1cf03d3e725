import { at } from "../../../engine/lists.ts";
import { count } from "../../../engine/words.ts";
import { captives, holderOf, nameOf, squareOf } from "../rules/armies.ts";
import { targetsFrom } from "../rules/attack.ts";
import { type Board, pathsFrom, zoneAt } from "../rules/board.ts";
import { routes } from "../rules/movement.ts";
import type { Face, Figure, Side, Square } from "../rules/pieces.ts";
import type { Action, State } from "../rules/state.ts";

function whySlot(board: Board, { squares }: State, side: Side, slot: number): string {
  const lost = captives(board, squares, side).length;
  const action = at(board.wall, slot);
  if (action === "move") return "Zones win the battle, and only MOVE takes you towards them.";
  if (action === "launch") return "Toppling an enemy would do more for you now than a move.";
  return `ESCAPE brings figures back, and you have ${count(lost, "figure")} in prison.`;
}

function whyPick(board: Board, { squares }: State, figure: Figure, roll: Face): string {
  const landings = [...routes(board, squares, figure, roll).keys()];
  const zone = board.zones.find(({ square }) => square !== squares[figure] && landings.includes(square));
  if (zone) return `This roll is enough for it to enter the ${zone.name}.`;
  return "It can do more with this roll than any other figure.";
}

function whyMove(board: Board, { squares }: State, side: Side, figure: Figure, to: Square): string {
  const entered = zoneAt(board, to);
  if (entered) return `It holds the ${entered.name}, where the sphere cannot capture it.`;
  const beside = board.zones.find(({ doors }) => doors.includes(to));
  if (beside && holderOf(board, squares, beside) === side) return `It guards a door of the ${beside.name}.`;
  const [target] = targetsFrom(board, squares, figure, to);
  if (target !== undefined) return `From there it can attack ${nameOf(board, target)}.`;
  const nearest = [...pathsFrom(board, to, Infinity, [])].find(([square]) => zoneAt(board, square));
  if (!nearest) return "It is the best square within reach.";
  const [square, path] = nearest;
  return `It ends ${count(path.length - 1, "step")} from the ${zoneAt(board, square)?.name}.`;
}

export function whyChosen(board: Board, state: State, side: Side, action: Action): string {
  const { phase, squares } = state;
  if (phase.name === "move" && action.type === "pick")
    return whyPick(board, state, action.figure, phase.roll);
  if (phase.name === "move" && action.type === "move")
    return whyMove(board, state, side, phase.figure ?? 0, action.to);
  switch (action.type) {
    case "shoot-at-slot":
      return whySlot(board, state, side, action.slot);
    case "shoot-at-figure":
      return "Counting the figures that stand near it, a shot there should cost the enemy most.";
    case "attack": {
      const zone = zoneAt(board, squareOf(squares, action.figure));
      if (zone) return `A fight is an even chance, and a win opens the ${zone.name}.`;
      return "A fight is an even chance, and they have more to lose.";
    }
    case "advance":
      return "The zone is empty, and taking it costs nothing.";
    case "free":
    case "free-most":
      return "Each figure back on the board is one more to run for the zones.";
    case "answer-draw":
      return action.accept ? "You are behind, so a draw is a fair result." : "You can still win this.";
    case "pass":
      return "Anything else risks more than it could gain.";
    default:
      return "Nothing can happen until you do.";
  }
}

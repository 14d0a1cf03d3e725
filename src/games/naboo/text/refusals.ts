import { count } from "../../../engine/words.ts";
import { type Aim, MOST_YAW } from "../physics/aim.ts";
import {
  commanded,
  figureOn,
  nameOf,
  type RuleConfig,
  sideOfFigure,
  sideOfSeat,
  squareOf,
} from "../rules/armies.ts";
import { type Board, pathsFrom, zoneAt } from "../rules/board.ts";
import { stepsFor } from "../rules/dice.ts";
import { TURNS_BEFORE_DRAW } from "../rules/draw.ts";
import type { Figure, Square } from "../rules/pieces.ts";
import type { Action, Phase, PhaseOf, State } from "../rules/state.ts";
import { placeName } from "./names.ts";

export const NOT_YOUR_TURN = "It is not your turn.";

const EXPECTED: Record<Phase["name"], string> = {
  opening: "Roll your die to see who goes first.",
  wall: "Shoot at the Action Wall first: the slot decides what you do.",
  "draw-offer": "Accept or decline the draw first.",
  roll: "Roll your die first.",
  move: "Move one figure, or pass.",
  attack: "Attack with the figure that moved, or end your turn.",
  defend: "Roll your die to defend.",
  launch: "Launch the sphere at the enemy, or pass.",
  escape: "Free your captured figures, or end your turn.",
  over: "The game is over.",
};

export function whyNotAim({ offset, yaw, power }: Aim): string | undefined {
  if (!(Math.abs(offset) <= 1)) return "The catapult must stand on its pad: offset runs from -1 to 1.";
  if (!(Math.abs(yaw) <= MOST_YAW)) return `The catapult turns at most ${MOST_YAW} degrees each way.`;
  if (!(power >= 0 && power <= 1)) return "Power runs from 0 to 1.";
  return undefined;
}

function whyNotPick(config: RuleConfig, state: State, phase: PhaseOf<"move">, figure: Figure): string {
  const name = nameOf(config.board, figure);
  if (sideOfFigure(config.board, figure) !== sideOfSeat(state.seat)) return `${name} is an enemy figure.`;
  if (state.squares[figure] === null) return `${name} is captured.`;
  if (!commanded(config, state, state.seat).includes(figure)) return `${name} is your partner's to move.`;
  return figure === phase.figure ? `${name} is already picked.` : `${name} is boxed in.`;
}

function whyNotMove(board: Board, state: State, { figure, roll }: PhaseOf<"move">, to: Square): string {
  if (figure === null) return "Pick the figure to move first.";
  if (to >= board.neighbours.length) return "That square is not on the board.";
  if (board.blocked.includes(to)) return "Nobody can stand there.";
  const occupant = figureOn(state.squares, to);
  if (occupant === figure) return "Stepping out and back is only for starting an attack.";
  if (occupant !== null) return `${nameOf(board, occupant)} is standing there.`;
  const path = pathsFrom(board, squareOf(state.squares, figure), Infinity, state.squares).get(to);
  if (!path) return `Every path to ${placeName(board, to)} is blocked.`;
  const steps = count(path.length - 1, "step");
  return `The shortest free path to ${placeName(board, to)} is ${steps}, and you have ${stepsFor(roll)}.`;
}

function whyNotAttack(board: Board, state: State, attacker: Figure, target: Figure): string {
  const name = nameOf(board, target);
  if (sideOfFigure(board, target) === sideOfSeat(state.seat)) return `${name} is on your side.`;
  if (state.squares[target] === null) return `${name} is already captured.`;
  const zone = zoneAt(board, squareOf(state.squares, target));
  if (zone) return `The ${zone.name} can be attacked only from one of its doors.`;
  return `${name} is not next to ${nameOf(board, attacker)}.`;
}

/** Why an action that is not legal is refused. */
export function whyNot(config: RuleConfig, state: State, action: Action): string {
  const { board } = config;
  const { phase } = state;
  if ("figure" in action && action.figure >= board.figures.length) return "There is no such figure.";
  if (phase.name === "move" && action.type === "pick") return whyNotPick(config, state, phase, action.figure);
  if (phase.name === "move" && action.type === "move") return whyNotMove(board, state, phase, action.to);
  if (phase.name === "move" && action.type === "attack") return "Land next to an enemy before you attack.";
  if (phase.name === "attack" && action.type === "attack") {
    return whyNotAttack(board, state, phase.figure, action.figure);
  }
  if (phase.name === "attack" && action.type === "advance") return "Only a win at a zone lets you advance.";
  if (phase.name === "wall" && action.type === "shoot-at-slot") return "The wall has no such slot.";
  if (phase.name === "launch" && action.type === "shoot-at-figure") return "Aim at an enemy on the board.";
  if (phase.name === "escape" && action.type === "free") {
    return `${nameOf(board, action.figure)} is not one of your side's captured figures.`;
  }
  if (action.type === "offer-draw") {
    return `Between people, a draw can be offered before the wall shot, once a turn, after turn ${TURNS_BEFORE_DRAW}.`;
  }
  return EXPECTED[phase.name];
}

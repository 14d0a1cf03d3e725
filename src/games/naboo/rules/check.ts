import type { Seat } from "../../../engine/game.ts";
import { type Aim, MOST_YAW } from "../physics/aim.ts";
import { placeName } from "../text/names.ts";
import { EXPECTED, REFUSALS } from "../text/refusals.ts";
import { commanded, figureOn, nameOf, sideOfFigure, sideOfSeat, squareOf } from "./armies.ts";
import { type Board, pathsFrom, zoneAt } from "./board.ts";
import { stepsFor } from "./dice.ts";
import { TURNS_BEFORE_DRAW } from "./draw.ts";
import { legalActions, waitingOn } from "./legal.ts";
import type { Figure, Square } from "./pieces.ts";
import type { Action, PhaseOf, RuleConfig, State } from "./state.ts";

function whyNotAim({ offset, yaw, power }: Aim): string | undefined {
  if (!(Math.abs(offset) <= 1)) return REFUSALS.offThePad;
  if (!(Math.abs(yaw) <= MOST_YAW)) return REFUSALS.turnedTooFar(MOST_YAW);
  if (!(power >= 0 && power <= 1)) return REFUSALS.powerOutOfRange;
  return undefined;
}

function whyNotPick(config: RuleConfig, state: State, phase: PhaseOf<"move">, figure: Figure): string {
  const name = nameOf(config.board, figure);
  if (sideOfFigure(config.board, figure) !== sideOfSeat(state.seat)) return REFUSALS.enemyFigure(name);
  if (state.squares[figure] === null) return REFUSALS.captured(name);
  if (!commanded(config, state, state.seat).includes(figure)) return REFUSALS.partnersFigure(name);
  return figure === phase.figure ? REFUSALS.alreadyPicked(name) : REFUSALS.boxedIn(name);
}

function whyNotMove(board: Board, state: State, { figure, roll }: PhaseOf<"move">, to: Square): string {
  if (figure === null) return REFUSALS.pickFirst;
  if (to >= board.neighbours.length) return REFUSALS.noSuchSquare;
  if (board.blocked.includes(to)) return REFUSALS.blockedSquare;
  const occupant = figureOn(state.squares, to);
  if (occupant === figure) return REFUSALS.ownSquare;
  if (occupant !== null) return REFUSALS.occupied(nameOf(board, occupant));
  const path = pathsFrom(board, squareOf(state.squares, figure), Infinity, state.squares).get(to);
  if (!path) return REFUSALS.noPath(placeName(board, to));
  return REFUSALS.tooFar(placeName(board, to), path.length - 1, stepsFor(roll));
}

function whyNotAttack(board: Board, state: State, attacker: Figure, target: Figure): string {
  const name = nameOf(board, target);
  if (sideOfFigure(board, target) === sideOfSeat(state.seat)) return REFUSALS.ownSide(name);
  if (state.squares[target] === null) return REFUSALS.alreadyCaptured(name);
  const zone = zoneAt(board, squareOf(state.squares, target));
  if (zone) return REFUSALS.notAtDoor(zone.name);
  return REFUSALS.notAdjacent(name, nameOf(board, attacker));
}

/** Why an action that is not legal is refused. */
function whyNot(config: RuleConfig, state: State, action: Action): string {
  const { board } = config;
  const { phase } = state;
  if ("figure" in action && action.figure >= board.figures.length) return REFUSALS.noSuchFigure;
  if (phase.name === "move" && action.type === "pick") return whyNotPick(config, state, phase, action.figure);
  if (phase.name === "move" && action.type === "move") return whyNotMove(board, state, phase, action.to);
  if (phase.name === "move" && action.type === "attack") return REFUSALS.landFirst;
  if (phase.name === "attack" && action.type === "attack") {
    return whyNotAttack(board, state, phase.figure, action.figure);
  }
  if (phase.name === "attack" && action.type === "advance") return REFUSALS.noZoneWon;
  if (phase.name === "wall" && action.type === "shoot-at-slot") return REFUSALS.noSuchSlot;
  if (phase.name === "launch" && action.type === "shoot-at-figure") return REFUSALS.aimAtEnemy;
  if (phase.name === "escape" && action.type === "free") {
    return REFUSALS.notCaptive(nameOf(board, action.figure));
  }
  if (action.type === "offer-draw") {
    return REFUSALS.noDrawYet(TURNS_BEFORE_DRAW);
  }
  return EXPECTED[phase.name];
}

function isSame(listed: Action, given: Action): boolean {
  const fields: Record<string, unknown> = { ...given };
  return Object.entries(listed).every(([name, value]) => fields[name] === value);
}

export function check(config: RuleConfig, state: State, seat: Seat, action: Action): string | undefined {
  const { name } = state.phase;
  if (!waitingOn(config, state).includes(seat)) return REFUSALS.notYourTurn;
  if (action.type === "shoot" && (name === "wall" || name === "launch")) return whyNotAim(action);
  if (legalActions(config, state, seat).some((listed) => isSame(listed, action))) return undefined;
  return whyNot(config, state, action);
}

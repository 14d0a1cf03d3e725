import type { Seat } from "../../../engine/game.ts";
import { aimAtFigure, aimAtSlot, CATAPULT_SCATTER } from "../physics/aim.ts";
import type { Shooter } from "../physics/shooter.ts";
import { squareCentre, toyOf } from "../physics/dimensions.ts";
import { sideOfSeat, squareOf } from "./armies.ts";
import { declareAttack, defend } from "./attack.ts";
import { rollForFirstTurn } from "./dice.ts";
import { answerDraw, offerDraw } from "./draw.ts";
import { firstInLine, free, rollToEscape } from "./escape.ts";
import { advance, moveFigure, rollToMove } from "./move.ts";
import type { Action, PhaseOf } from "./state.ts";
import { assistedScatter, shoot } from "./shots.ts";
import { endTurn, idle, type Play } from "./turns.ts";

function takeShot(play: Play, shooter: Shooter, action: Action): void {
  const { board, state } = play;
  const side = sideOfSeat(state.seat);
  if (action.type === "shoot") shoot(play, shooter, action, CATAPULT_SCATTER);
  else if (action.type === "shoot-at-slot") {
    shoot(play, shooter, aimAtSlot(toyOf(board), side, action.slot), assistedScatter(play, state));
  } else if (action.type === "shoot-at-figure") {
    const foot = squareCentre(board, squareOf(state.squares, action.figure));
    shoot(play, shooter, aimAtFigure(toyOf(board), side, foot), assistedScatter(play, state));
  } else idle(play, "passed");
}

function applyToMove(play: Play, phase: PhaseOf<"move">, action: Action): void {
  if (action.type === "pick") play.state.phase = { ...phase, figure: action.figure };
  else if (action.type === "move" && phase.figure !== null)
    moveFigure(play, phase.figure, phase.roll, action.to);
  else idle(play, "passed");
}

function applyToAttack(play: Play, phase: PhaseOf<"attack">, action: Action): void {
  if (action.type === "attack") declareAttack(play, phase, action.figure);
  else if (action.type === "advance" && phase.opened !== null) advance(play, phase.figure, phase.opened);
  else endTurn(play);
}

function applyToEscape(play: Play, { left }: PhaseOf<"escape">, action: Action): void {
  if (action.type === "free") free(play, left, [action.figure]);
  else if (action.type === "free-most") free(play, left, firstInLine(play, left));
  else endTurn(play);
}

/** A phase is replaced and never changed, so copies of a state can share it. */
export function apply(play: Play, shooter: Shooter, seat: Seat, action: Action): void {
  const { phase } = play.state;
  switch (phase.name) {
    case "opening":
      return rollForFirstTurn(play, phase, seat);
    case "wall":
      return action.type === "offer-draw" ? offerDraw(play, phase) : takeShot(play, shooter, action);
    case "draw-offer":
      return answerDraw(play, phase, seat, action.type === "answer-draw" && action.accept);
    case "roll":
      return phase.to === "move" ? rollToMove(play) : rollToEscape(play);
    case "move":
      return applyToMove(play, phase, action);
    case "attack":
      return applyToAttack(play, phase, action);
    case "defend":
      return defend(play, phase);
    case "launch":
      return takeShot(play, shooter, action);
    case "escape":
      return applyToEscape(play, phase, action);
    case "over":
      return;
  }
}

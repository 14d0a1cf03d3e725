import type { Seat } from "../../../engine/game.ts";
import { aimAtFigure, aimAtSlot, CATAPULT_SCATTER } from "../physics/aim.ts";
import { dimensionsOf, squareCentre } from "../physics/dimensions.ts";
import type { Shooter } from "../physics/shooter.ts";
import { sideOfSeat, squareOf } from "./armies.ts";
import { declareAttack, defend } from "./attack.ts";
import { emit } from "./reducer.ts";
import { rollForFirstTurn } from "./dice.ts";
import { answerDraw } from "./draw.ts";
import { defaultCaptives, free, rollToEscape } from "./escape.ts";
import { advance, moveFigure, rollToMove } from "./movement.ts";
import { assistedScatter, shoot } from "./shots.ts";
import type { Action, PhaseOf, RuleContext } from "./state.ts";
import { endTurn, idle } from "./turns.ts";

function takeShot(context: RuleContext, shooter: Shooter, action: Action): void {
  const { board, state } = context;
  const side = sideOfSeat(state.seat);
  if (action.type === "shoot") shoot(context, shooter, action, CATAPULT_SCATTER);
  else if (action.type === "shoot-at-slot") {
    shoot(
      context,
      shooter,
      aimAtSlot(dimensionsOf(board), side, action.slot),
      assistedScatter(context, state),
    );
  } else if (action.type === "shoot-at-figure") {
    const foot = squareCentre(board, squareOf(state.squares, action.figure));
    shoot(context, shooter, aimAtFigure(dimensionsOf(board), side, foot), assistedScatter(context, state));
  } else idle(context, "passed");
}

function applyToMove(context: RuleContext, phase: PhaseOf<"move">, action: Action): void {
  if (action.type === "pick") context.state.phase = { ...phase, figure: action.figure };
  else if (action.type === "move" && phase.figure !== null)
    moveFigure(context, phase.figure, phase.roll, action.to);
  else idle(context, "passed");
}

function applyToAttack(context: RuleContext, phase: PhaseOf<"attack">, action: Action): void {
  if (action.type === "attack") declareAttack(context, phase, action.figure);
  else if (action.type === "advance" && phase.opened !== null) advance(context, phase.figure, phase.opened);
  else endTurn(context);
}

function applyToEscape(context: RuleContext, { left }: PhaseOf<"escape">, action: Action): void {
  if (action.type === "free") free(context, left, [action.figure]);
  else if (action.type === "free-most") free(context, left, defaultCaptives(context, left));
  else endTurn(context);
}

/** A phase is replaced and never changed, so copies of a state can share it. */
export function apply(context: RuleContext, shooter: Shooter, seat: Seat, action: Action): void {
  const { phase } = context.state;
  switch (phase.name) {
    case "opening":
      return rollForFirstTurn(context, phase, seat);
    case "wall":
      if (action.type === "offer-draw") return emit(context, { type: "draw-offered", seat });
      return takeShot(context, shooter, action);
    case "draw-offer":
      return answerDraw(context, phase, seat, action.type === "answer-draw" && action.accept);
    case "roll":
      return phase.to === "move" ? rollToMove(context) : rollToEscape(context);
    case "move":
      return applyToMove(context, phase, action);
    case "attack":
      return applyToAttack(context, phase, action);
    case "defend":
      return defend(context, phase);
    case "launch":
      return takeShot(context, shooter, action);
    case "escape":
      return applyToEscape(context, phase, action);
    case "over":
      return;
  }
}

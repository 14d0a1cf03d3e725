import { at } from "../../../engine/lists.ts";
import { type Aim, ASSISTED_SCATTER, CATAPULT_SCATTER, type Scatter, scattered } from "../physics/aim.ts";
import { dimensionsOf } from "../physics/dimensions.ts";
import type { Shooter } from "../physics/shooter.ts";
import { actor, sideOfSeat } from "./armies.ts";
import { zoneAt } from "./board.ts";
import { emit } from "./reducer.ts";
import { beginEscape } from "./escape.ts";
import { beginMove } from "./movement.ts";
import type { Figure } from "./pieces.ts";
import type { RuleConfig, RuleContext, State } from "./state.ts";
import { endTurn } from "./turns.ts";
import { settleVictory } from "./winning.ts";

const MISSES_BEFORE_STEADY = 2;
const BIG_HIT = 2;

/** Whether an assisted shot now scatters no more than the catapult does by itself. */
export function isSteady({ options }: RuleConfig, state: State): boolean {
  const hasStruggled = state.phase.name === "wall" && state.phase.misses >= MISSES_BEFORE_STEADY;
  return hasStruggled || options.aimHelp[actor(state)] === "steady";
}

export function assistedScatter(config: RuleConfig, state: State): Scatter {
  return isSteady(config, state) ? CATAPULT_SCATTER : ASSISTED_SCATTER;
}

/** Figures that a stray sphere topples here are put back, so only the slot counts. */
function shootAtWall(context: RuleContext, shooter: Shooter, aim: Aim): void {
  const { board, state } = context;
  const seat = actor(state);
  const { slot, recording } = shooter.atWall(sideOfSeat(seat), aim, state.squares);
  emit(context, { type: "wall-shot", seat, aim, film: recording, slot });
  if (slot === null) return emit(context, { type: "wall-missed", seat });
  const action = at(board.wall, slot);
  emit(context, { type: "slot-hit", seat, slot, action });
  if (action === "move") beginMove(context);
  else if (action === "escape") beginEscape(context);
  else state.phase = { name: "launch" };
}

function shootAtFigures(context: RuleContext, shooter: Shooter, aim: Aim): void {
  const { board, state } = context;
  const seat = actor(state);
  const { falls, recording } = shooter.atFigures(sideOfSeat(seat), aim, state.squares);
  const isShielded = (figure: Figure): boolean => zoneAt(board, at(state.squares, figure)) !== undefined;
  const captured = falls.filter(({ figure }) => !isShielded(figure));
  const shielded = falls.map(({ figure }) => figure).filter(isShielded);
  emit(context, { type: "launch-shot", seat, aim, film: recording, captured, shielded });
  if (captured.length >= BIG_HIT) emit(context, { type: "big-hit" });
  emit(context, { type: "shot-judged", seat, captured, shielded });
  if (!settleVictory(context)) endTurn(context);
}

export function shoot(context: RuleContext, shooter: Shooter, intended: Aim, scatter: Scatter): void {
  const aim = scattered(dimensionsOf(context.board), intended, scatter, context.step.chance);
  if (context.state.phase.name === "wall") shootAtWall(context, shooter, aim);
  else shootAtFigures(context, shooter, aim);
}

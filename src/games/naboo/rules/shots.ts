import { at } from "../../../engine/lists.ts";
import { type Aim, ASSISTED_SCATTER, CATAPULT_SCATTER, type Scatter, scattered } from "../physics/aim.ts";
import type { Shooter } from "../physics/shooter.ts";
import { dimensionsOf } from "../physics/dimensions.ts";
import { type RuleConfig, sideOfSeat } from "./armies.ts";
import { zoneAt } from "./board.ts";
import { beginEscape } from "./escape.ts";
import { beginMove } from "./move.ts";
import type { Figure } from "./pieces.ts";
import type { PhaseOf, State } from "./state.ts";
import { actor, endTurn, type RuleContext, settleVictory } from "./turns.ts";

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
function shootAtWall(context: RuleContext, phase: PhaseOf<"wall">, shooter: Shooter, aim: Aim): void {
  const { board, state, step } = context;
  const seat = actor(state);
  const { slot, recording } = shooter.atWall(sideOfSeat(seat), aim, state.squares);
  step.emit({ type: "wall-shot", seat, aim, film: recording, slot });
  if (slot === null) {
    state.phase = { ...phase, misses: phase.misses + 1 };
    step.emit({ type: "wall-missed", seat });
    return;
  }
  const action = at(board.wall, slot);
  step.emit({ type: "slot-hit", seat, slot, action });
  if (action === "move") beginMove(context);
  else if (action === "escape") beginEscape(context);
  else state.phase = { name: "launch" };
}

function shootAtFigures(context: RuleContext, shooter: Shooter, aim: Aim): void {
  const { board, state, step } = context;
  const seat = actor(state);
  const { falls, recording } = shooter.atFigures(sideOfSeat(seat), aim, state.squares);
  const isShielded = (figure: Figure): boolean => zoneAt(board, at(state.squares, figure)) !== undefined;
  const captured = falls.filter(({ figure }) => !isShielded(figure));
  const shielded = falls.map(({ figure }) => figure).filter(isShielded);
  step.emit({ type: "launch-shot", seat, aim, film: recording, captured, shielded });
  if (captured.length >= BIG_HIT) step.emit({ type: "big-hit" });
  for (const { figure } of captured) state.squares[figure] = null;
  step.emit({ type: "shot-judged", seat, captured, shielded });
  if (!settleVictory(context)) endTurn(context);
}

export function shoot(context: RuleContext, shooter: Shooter, intended: Aim, scatter: Scatter): void {
  const { phase } = context.state;
  const aim = scattered(dimensionsOf(context.board), intended, scatter, context.step.chance);
  if (phase.name === "wall") shootAtWall(context, phase, shooter, aim);
  else shootAtFigures(context, shooter, aim);
}

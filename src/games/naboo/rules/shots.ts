import { at } from "../../../engine/lists.ts";
import { type Aim, ASSISTED_SCATTER, CATAPULT_SCATTER, type Scatter, scattered } from "../physics/aim.ts";
import type { Shooter } from "../physics/shooter.ts";
import { toyOf } from "../physics/dimensions.ts";
import { type Battle, sideOfSeat } from "./armies.ts";
import { zoneAt } from "./board.ts";
import { beginEscape } from "./escape.ts";
import { beginMove } from "./move.ts";
import type { Figure } from "./pieces.ts";
import type { PhaseOf, State } from "./state.ts";
import { actor, endTurn, type Play, settleVictory } from "./turns.ts";

const MISSES_BEFORE_STEADY = 2;
const BIG_HIT = 2;

/** Whether an assisted shot now scatters no more than the catapult does by itself. */
export function isSteady({ options }: Battle, state: State): boolean {
  const hasStruggled = state.phase.name === "wall" && state.phase.misses >= MISSES_BEFORE_STEADY;
  return hasStruggled || options.aimHelp[actor(state)] === "steady";
}

export function assistedScatter(battle: Battle, state: State): Scatter {
  return isSteady(battle, state) ? CATAPULT_SCATTER : ASSISTED_SCATTER;
}

/** Figures that a stray sphere topples here are put back, so only the slot counts. */
function shootAtWall(play: Play, phase: PhaseOf<"wall">, shooter: Shooter, aim: Aim): void {
  const { board, state, turn } = play;
  const seat = actor(state);
  const { slot, film } = shooter.atWall(sideOfSeat(seat), aim, state.squares);
  turn.emit({ type: "wall-shot", seat, aim, film, slot });
  if (slot === null) {
    state.phase = { ...phase, misses: phase.misses + 1 };
    turn.emit({ type: "wall-missed", seat });
    return;
  }
  const action = at(board.wall, slot);
  turn.emit({ type: "slot-hit", seat, slot, action });
  if (action === "move") beginMove(play);
  else if (action === "escape") beginEscape(play);
  else state.phase = { name: "launch" };
}

function shootAtFigures(play: Play, shooter: Shooter, aim: Aim): void {
  const { board, state, turn } = play;
  const seat = actor(state);
  const { falls, film } = shooter.atFigures(sideOfSeat(seat), aim, state.squares);
  const isShielded = (figure: Figure): boolean => zoneAt(board, at(state.squares, figure)) !== undefined;
  const captured = falls.filter(({ figure }) => !isShielded(figure));
  const shielded = falls.map(({ figure }) => figure).filter(isShielded);
  turn.emit({ type: "launch-shot", seat, aim, film, captured, shielded });
  if (captured.length >= BIG_HIT) turn.emit({ type: "big-hit" });
  for (const { figure } of captured) state.squares[figure] = null;
  turn.emit({ type: "shot-judged", seat, captured, shielded });
  if (!settleVictory(play)) endTurn(play);
}

export function shoot(play: Play, shooter: Shooter, intended: Aim, scatter: Scatter): void {
  const { phase } = play.state;
  const aim = scattered(toyOf(play.board), intended, scatter, play.turn.chance);
  if (phase.name === "wall") shootAtWall(play, phase, shooter, aim);
  else shootAtFigures(play, shooter, aim);
}

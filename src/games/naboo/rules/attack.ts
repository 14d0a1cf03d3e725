import { at } from "../../../engine/lists.ts";
import { sideOfFigure, squareOf, standing } from "./armies.ts";
import { type Board, zoneAt } from "./board.ts";
import { outrolls, roll } from "./dice.ts";
import { enemyOf, type Figure, type Square } from "./pieces.ts";
import type { Assault, PhaseOf, Placement } from "./state.ts";
import { actor, defender, endTurn, type Play, settleVictory } from "./turns.ts";

function canStrike(board: Board, from: Square, to: Square): boolean {
  const besieged = zoneAt(board, to);
  if (besieged) return besieged.doors.includes(from);
  return (zoneAt(board, from)?.doors ?? at(board.neighbours, from)).includes(to);
}

/** The enemies that a figure could attack on landing at `from`. */
export function targetsFrom(board: Board, squares: Placement, figure: Figure, from: Square): Figure[] {
  const enemies = standing(board, squares, enemyOf(sideOfFigure(board, figure)));
  return enemies.filter((enemy) => canStrike(board, from, squareOf(squares, enemy)));
}

export function targetsOf(board: Board, squares: Placement, figure: Figure): Figure[] {
  return targetsFrom(board, squares, figure, squareOf(squares, figure));
}

/** Offers whatever attacks and advance are left, or else ends the turn. */
export function pressOn(play: Play, { figure, opened }: Assault): void {
  const { board, state } = play;
  if (opened === null && targetsOf(board, state.squares, figure).length === 0) endTurn(play);
  else state.phase = { name: "attack", figure, opened };
}

export function declareAttack(play: Play, { figure, opened }: Assault, target: Figure): void {
  const { state, turn } = play;
  turn.emit({ type: "attacked", figure, target });
  state.phase = { name: "defend", figure, opened, target, roll: roll(play, actor(state), "attack") };
}

export function defend(play: Play, phase: PhaseOf<"defend">): void {
  const { board, state, turn } = play;
  const { figure, target } = phase;
  const seat = defender(play, state, target);
  const attackerWins = outrolls(
    play,
    { seat: actor(state), purpose: "attack", face: phase.roll },
    { seat, purpose: "defend", face: roll(play, seat, "defend") },
  );
  const [winner, loser] = attackerWins ? [figure, target] : [target, figure];
  const opened = zoneAt(board, squareOf(state.squares, target))?.square ?? phase.opened;
  state.squares[loser] = null;
  turn.emit({ type: "fight-won", winner, loser });
  if (settleVictory(play)) return;
  if (attackerWins) pressOn(play, { figure, opened });
  else endTurn(play);
}

import { at } from "../../../engine/lists.ts";
import { actor, sideOfFigure, squareOf, standing } from "./armies.ts";
import { type Board, zoneAt } from "./board.ts";
import { emit } from "./reducer.ts";
import { outrolls, roll } from "./dice.ts";
import { enemyOf, type Figure, type Square } from "./pieces.ts";
import type { AttackRun, PhaseOf, Placement, RuleContext } from "./state.ts";
import { defender, endTurn } from "./turns.ts";
import { settleVictory } from "./winning.ts";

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
export function offerAttacks(context: RuleContext, { figure, opened }: AttackRun): void {
  const { board, state } = context;
  if (opened === null && targetsOf(board, state.squares, figure).length === 0) endTurn(context);
  else state.phase = { name: "attack", figure, opened };
}

export function declareAttack(context: RuleContext, { figure, opened }: AttackRun, target: Figure): void {
  const { state } = context;
  emit(context, { type: "attacked", figure, target });
  state.phase = { name: "defend", figure, opened, target, roll: roll(context, actor(state), "attack") };
}

export function defend(context: RuleContext, phase: PhaseOf<"defend">): void {
  const { board, state } = context;
  const { figure, target } = phase;
  const seat = defender(context, state, target);
  const attackerWins = outrolls(
    context,
    { seat: actor(state), purpose: "attack", face: phase.roll },
    { seat, purpose: "defend", face: roll(context, seat, "defend") },
  );
  const [winner, loser] = attackerWins ? [figure, target] : [target, figure];
  const opened = zoneAt(board, squareOf(state.squares, target))?.square ?? phase.opened;
  emit(context, { type: "fight-won", winner, loser });
  if (settleVictory(context)) return;
  if (attackerWins) offerAttacks(context, { figure, opened });
  else endTurn(context);
}

import { at } from "../../../engine/lists.ts";
import { type Board, zoneAt } from "../rules/board.ts";
import type { Square } from "../rules/pieces.ts";
import type { Placement } from "../rules/state.ts";
import type { Goal } from "./goals.ts";

export interface Landing {
  square: Square;
  steps: number;
}

/** Where a figure can land within this many steps, nearest first. Unlike `routes`, it keeps no paths. */
export function landingsFrom(board: Board, squares: Placement, from: Square, most: number): Landing[] {
  const isSeen = new Array<boolean>(board.neighbours.length).fill(false);
  for (const square of squares) if (square !== null) isSeen[square] = true;
  const found = [{ square: from, steps: 0 }];
  for (const { square, steps } of found) {
    if (steps === most) break;
    if (steps > 0 && zoneAt(board, square)) continue;
    for (const next of at(board.neighbours, square)) {
      if (isSeen[next]) continue;
      isSeen[next] = true;
      found.push({ square: next, steps: steps + 1 });
    }
  }
  return found.slice(1);
}

/** A way to one zone is better for being near the others too. */
const OTHER_ZONES = 0.02;

/** For each zone, the landing that is nearest to it; and for each enemy, the best from which to attack. */
export function promisingLandings(
  goals: Goal[],
  landings: Landing[],
  steps: number,
  targetsAt: number[][],
): Square[] {
  const chosen: Square[] = [];
  const scores: number[] = [];

  for (const landing of landings) {
    if (landing.steps > steps) break;
    const { square } = landing;
    let [total, least] = [0, Infinity];
    for (const goal of goals) {
      total += goal.steps[square] ?? 0;
      least = Math.min(least, goal.steps[square] ?? 0);
    }
    const targets = targetsAt[square] ?? [];
    for (let purpose = 0; purpose < goals.length + targets.length; purpose++) {
      const isZone = purpose < goals.length;
      const slot = isZone ? purpose : goals.length + (targets[purpose - goals.length] ?? 0);
      const score = (isZone ? (goals[purpose]?.steps[square] ?? 0) : least) + OTHER_ZONES * total;
      if (score >= (scores[slot] ?? Infinity)) continue;
      scores[slot] = score;
      chosen[slot] = square;
    }
  }
  return chosen.filter((square, index) => chosen.indexOf(square) === index);
}

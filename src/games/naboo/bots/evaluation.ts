import { at } from "../../../engine/lists.ts";
import { army } from "../rules/armies.ts";
import { allSquares, type Board, pathsFrom } from "../rules/board.ts";
import { enemyOf, type Figure, type Side, SIDES, type Square } from "../rules/pieces.ts";
import type { Placement } from "../rules/state.ts";

/** One figure matters little to a large army, as one ESCAPE brings several figures back. */
const ARMY = 4.2;
const VICTORY = 40;
const ALL_BUT_VICTORY = 16;
const RUNNER = 3;
const GUARD = 1.4;
const RESERVE = 0.7;

interface Job {
  zone: number;
  weight: number;
}

/** How well a side stands. It is 0 when the sides are level, and the other side's score is its negative. */
export type Evaluation = (squares: Placement, side: Side) => number;

/** Where those of the figures that are on the board stand. */
export function squaresOf(squares: Placement, figures: Figure[]): Square[] {
  const found: Square[] = [];
  for (const figure of figures) {
    const square = squares[figure];
    if (typeof square === "number") found.push(square);
  }
  return found;
}

export function evaluationOf(board: Board): Evaluation {
  const armies = SIDES.map((side) => army(board, side));
  const span = Math.max(board.columns, board.rows) + 1;

  /** For each zone and square: 1 at the zone's door, falling to 0 across the board. */
  const closeness = board.zones.map((zone) => {
    const paths = pathsFrom(board, zone.square, Infinity, []);
    return allSquares(board).map((square) =>
      Math.max(0, 1 - ((paths.get(square)?.length ?? Infinity) - 2) / span),
    );
  });

  /** Gives each job to a figure of its own, the best match first, and takes those figures out of `free`. */
  function assignJobs(jobs: Job[], free: Square[]): number {
    let [top, topJob, topFigure] = [0, -1, -1];
    for (const [job, { zone, weight }] of jobs.entries()) {
      const near = at(closeness, zone);
      for (let figure = 0; figure < free.length; figure++) {
        const worth = weight * (near[free[figure] ?? 0] ?? 0);
        if (worth <= top) continue;
        top = worth;
        topJob = job;
        topFigure = figure;
      }
    }
    if (topJob < 0) return 0;
    free.splice(topFigure, 1);
    return top + assignJobs(jobs.toSpliced(topJob, 1), free);
  }

  function strength(squares: Placement, side: Side): number {
    const own = squaresOf(squares, at(armies, side));
    if (own.length === 0) return -VICTORY;
    const isHeld = board.zones.map((zone) => own.includes(zone.square));
    const share = isHeld.filter(Boolean).length / isHeld.length;
    if (share === 1) return VICTORY + ALL_BUT_VICTORY;
    const free = own.filter((square) => !board.zones.some((zone) => zone.square === square));
    const runners = isHeld.map((_, zone) => ({ zone, weight: RUNNER })).filter(({ zone }) => !isHeld[zone]);
    const supports = isHeld.map((held, zone) => ({ zone, weight: held ? GUARD : RESERVE }));
    const position = assignJobs(runners, free) + assignJobs(supports, free);
    return ARMY * Math.sqrt(own.length) + ALL_BUT_VICTORY * share * (1 + share / 4) + position;
  }

  return (squares, side) => strength(squares, side) - strength(squares, enemyOf(side));
}

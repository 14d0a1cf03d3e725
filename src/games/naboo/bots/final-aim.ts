import { exponential } from "../../../bots/arithmetic.ts";
import { at, best, range, sum } from "../../../engine/lists.ts";
import { type Aim, CATAPULT_SCATTER, strayed, withinLimits } from "../physics/aim.ts";
import { dimensionsOf } from "../physics/dimensions.ts";
import { sideOfSeat } from "../rules/armies.ts";
import { type Board, zoneAt } from "../rules/board.ts";
import type { State } from "../rules/state.ts";
import type { Planner } from "./planner.ts";
import { modelShooter } from "./shot-model.ts";

/** What is added to an aim. The first of equally good aims is taken, so the smallest changes come first. */
const WALL_YAWS = [0, -0.4, 0.4, -0.8, 0.8, -1.2, 1.2];
const LAUNCH_YAWS = [0, -1, 1, -2.5, 2.5];
const LAUNCH_POWERS = [0, -0.02, 0.02, -0.04, -0.06, -0.09];

/** About how much power the final aim takes off a listed launch, since a sphere that lands short rolls on. */
export const USUALLY_SHORTER_BY = 0.03;

/** Evenly spaced errors, in standard deviations, each with its share of a normal distribution. */
function errors(count: number, furthest: number): { size: number; share: number }[] {
  const sizes = range(count).map((index) => furthest * ((2 * index) / (count - 1) - 1));
  const heights = sizes.map((size) => exponential((-size * size) / 2));
  return sizes.map((size, index) => ({ size, share: at(heights, index) / sum(heights) }));
}

const FINE_ERRORS = errors(61, 3);
const ERRORS = errors(13, 2.4);

/** It leans away from the worse of the slots on either side. A miss is shot again, so it costs nothing. */
function atWall(board: Board, { seat }: State, planner: Planner, rough: Aim): Aim {
  const model = modelShooter(board);
  const aims = WALL_YAWS.map((yaw) => withinLimits({ ...rough, yaw: rough.yaw + yaw }));
  return best(aims, (aim) => {
    let [total, hits] = [0, 0];
    for (const { size, share } of FINE_ERRORS) {
      const { slot } = model.atWall(
        sideOfSeat(seat),
        { ...aim, yaw: aim.yaw + size * CATAPULT_SCATTER.yaw },
        [],
      );
      if (slot === null) continue;
      total += share * planner.slot(at(board.wall, slot));
      hits += share;
    }
    return hits > 0.5 ? total / hits : -1;
  });
}

/** It leans towards other enemies and away from friends. */
function atFigures(board: Board, { seat, squares }: State, planner: Planner, rough: Aim): Aim {
  const model = modelShooter(board);
  const dimensions = dimensionsOf(board);
  const exposed = squares.map((square) => (zoneAt(board, square) ? null : square));
  const aims = LAUNCH_YAWS.flatMap((yaw) =>
    LAUNCH_POWERS.map((power) =>
      withinLimits({ ...rough, yaw: rough.yaw + yaw, power: rough.power + power }),
    ),
  );
  return best(aims, (aim) => {
    let gain = 0;
    for (const aside of ERRORS) {
      for (const along of ERRORS) {
        const error = { yaw: aside.size * CATAPULT_SCATTER.yaw, speed: along.size * CATAPULT_SCATTER.speed };
        for (const { figure } of model.atFigures(sideOfSeat(seat), strayed(dimensions, aim, error), exposed)
          .falls) {
          gain += aside.share * along.share * (planner.without(figure) - planner.idle);
        }
      }
    }
    return gain;
  });
}

/** The aim near a rough one that does best on the model of shots, over the catapult's scatter. */
export function finalAim(board: Board, state: State, planner: Planner, rough: Aim): Aim {
  return (state.phase.name === "wall" ? atWall : atFigures)(board, state, planner, rough);
}

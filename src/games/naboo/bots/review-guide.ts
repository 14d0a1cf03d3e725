import { contrast } from "../../../bots/contrast.ts";
import type { Rules, Seat } from "../../../engine/game.ts";
import { at, best, range } from "../../../engine/lists.ts";
import type { ReviewGuide } from "../../../engine/review-guide.ts";
import { type Aim, aimAtFigure, flightPoint, flightTime, launchVelocity } from "../physics/aim.ts";
import { dimensionsOf, type Point, slotX, squareCentre } from "../physics/dimensions.ts";
import { nameOf, sideOfSeat, squareOf, standing } from "../rules/armies.ts";
import { type Board, boardOf } from "../rules/board.ts";
import { enemyOf, SIDES } from "../rules/pieces.ts";
import { type Action, copyState, type Naboo, type Options, type State } from "../rules/state.ts";
import { placeName, SLOT_NAMES } from "../text/names.ts";
import { REVIEW } from "../text/review.ts";
import { measuresOf } from "./review-measures.ts";
import { guideFor } from "./search-guide.ts";

interface ListedShot {
  action: Action;
  label: string;
}

function nearestSlot(board: Board, seat: Seat, aim: Aim): ListedShot {
  const dimensions = dimensionsOf(board);
  const toWall = (dimensions.wallZ - dimensions.padZ) / launchVelocity(dimensions, aim).z;
  const { x } = flightPoint(dimensions, sideOfSeat(seat), aim, toWall);
  const slot = best(range(board.wall.length), (each) => -Math.abs(slotX(dimensions, each) - x));
  const label = REVIEW.atSlot(slot + 1, SLOT_NAMES[at(board.wall, slot)]);
  return { action: { type: "shoot-at-slot", slot }, label };
}

function nearestFigure(board: Board, { squares }: State, seat: Seat, aim: Aim): ListedShot {
  const dimensions = dimensionsOf(board);
  const side = sideOfSeat(seat);
  const landingOf = (shot: Aim): Point => flightPoint(dimensions, side, shot, flightTime(dimensions, shot));
  const landing = landingOf(aim);
  const figure = best(standing(board, squares, enemyOf(side)), (enemy) => {
    const { x, z } = landingOf(aimAtFigure(dimensions, side, squareCentre(board, squareOf(squares, enemy))));
    return -((x - landing.x) ** 2 + (z - landing.z) ** 2);
  });
  const label = REVIEW.atFigure(nameOf(board, figure), placeName(board, squareOf(squares, figure)));
  return { action: { type: "shoot-at-figure", figure }, label };
}

/** Choices are judged on the model of shots, where a listed shot is one aimed exactly. Luck uses the real physics. */
export function review(
  { pieces }: Rules<Naboo>,
  options: Options,
  players: number,
): ReviewGuide<Naboo, Rules<Naboo>> {
  const board = boardOf(pieces);

  function nearestListed(state: State, seat: Seat, action: Action): ListedShot | null {
    if (action.type !== "shoot") return null;
    return state.phase.name === "wall"
      ? nearestSlot(board, seat, action)
      : nearestFigure(board, state, seat, action);
  }

  return {
    ...guideFor(pieces, options),
    redeal: copyState,
    isJudged: ({ type }) => type !== "offer-draw" && type !== "answer-draw",
    isSelection: ({ type }) => type === "pick",
    nearestListed,
    whyBetter({ state, seat, better, played, ends }) {
      const target = nearestListed(state, seat, played)?.action;
      const isSameTarget = JSON.stringify(target) === JSON.stringify(better);
      return isSameTarget ? REVIEW.aimWasOff : contrast(measuresOf(board, state, seat), ends);
    },
    teams: SIDES.map((side) => range(players).filter((seat) => sideOfSeat(seat) === side)),
    notes: options.turnLimit > 0 ? [REVIEW.aim, REVIEW.turnLimit] : [REVIEW.aim],
  };
}

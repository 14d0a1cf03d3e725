import type { PositionFeatures } from "../../../bots/evaluation.ts";
import { at } from "../../../engine/lists.ts";
import { army } from "../rules/armies.ts";
import { allSquares, type Board, pathsFrom } from "../rules/board.ts";
import { stepsFor } from "../rules/dice.ts";
import { type Side, SIDES, type Square } from "../rules/pieces.ts";
import type { Placement } from "../rules/state.ts";
import { squaresOf } from "./evaluation.ts";
import type WEIGHTS from "./weights.json";

type Feature = keyof typeof WEIGHTS;
type Features = Record<Feature, number>;

/** A zone, and for each square on an empty board the way from there into it. */
interface Goal {
  square: Square;
  doors: Square[];
  /** 1 at a door, falling to 0 across the board. */
  closeness: number[];
  /** The chance that one roll is enough to enter, and to reach a door. */
  enters: number[];
  reachesDoor: number[];
}

function goalsOf(board: Board): Goal[] {
  const span = Math.max(board.columns, board.rows) + 1;
  const odds = (steps: number): number =>
    board.die.filter((face) => stepsFor(face) >= steps).length / board.die.length;
  return board.zones.map(({ square, doors }) => {
    const paths = pathsFrom(board, square, Infinity, []);
    const steps = allSquares(board).map((from) => (paths.get(from)?.length ?? Infinity) - 1);
    return {
      square,
      doors,
      closeness: steps.map((each) => Math.max(0, 1 - (each - 1) / span)),
      enters: steps.map(odds),
      reachesDoor: steps.map((each) => odds(each - 1)),
    };
  });
}

/** Takes the figure nearest to a goal out of `free`, and answers its square, or -1 if there is none. */
function takeNearest({ closeness }: Goal, free: Square[]): Square {
  let nearest = -1;
  let top = -1;
  for (let index = 0; index < free.length; index++) {
    const near = closeness[free[index] ?? 0] ?? 0;
    if (near > top) [nearest, top] = [index, near];
  }
  const square = free[nearest] ?? -1;
  const last = free.pop();
  if (last !== undefined && nearest < free.length) free[nearest] = last;
  return square;
}

function countDoors({ doors }: Goal, squares: Square[]): number {
  let taken = 0;
  for (const door of doors) if (squares.includes(door)) taken += 1;
  return taken;
}

function sideFeatures(goals: Goal[], own: Square[], enemy: Square[], tempo: number): Features {
  const free = own.filter((square) => !goals.some((goal) => goal.square === square));
  const held = own.length - free.length;
  const matchPoint = Number(held === goals.length - 1);
  let [runners, besiegers, reserves, guards, doorsShut, entry, siege] = [0, 0, 0, 0, 0, 0, 0];
  const wanted = goals.filter(({ square }) => !own.includes(square));
  for (const goal of wanted) {
    const square = takeNearest(goal, free);
    if (square < 0) break;
    const isOpen = Number(countDoors(goal, enemy) < goal.doors.length);
    if (enemy.includes(goal.square)) {
      besiegers += at(goal.closeness, square);
      siege = Math.max(siege, isOpen * at(goal.reachesDoor, square));
    } else {
      runners += at(goal.closeness, square);
      entry = Math.max(entry, isOpen * at(goal.enters, square));
    }
  }
  for (const goal of goals) {
    const square = takeNearest(goal, free);
    const near = square < 0 ? 0 : at(goal.closeness, square);
    if (wanted.includes(goal)) reserves += near;
    else {
      guards += near;
      doorsShut += countDoors(goal, own) / goal.doors.length;
    }
  }
  return {
    figures: own.length,
    rootOfFigures: Math.sqrt(own.length),
    zones: held,
    matchPoint,
    runners,
    besiegers,
    reserves,
    guards,
    doorsShut,
    entry,
    siege,
    winningRunner: matchPoint * (runners + besiegers),
    winningEntry: matchPoint * entry,
    winningSiege: matchPoint * siege,
    tempo,
    entryNow: tempo * entry,
    siegeNow: tempo * siege,
    winningEntryNow: tempo * matchPoint * entry,
    winningSiegeNow: tempo * matchPoint * siege,
  };
}

/** Reads the board by side, at the start of the turn of `mover`. */
export function featureCounter(board: Board): (squares: Placement, mover: Side) => PositionFeatures<Feature> {
  const goals = goalsOf(board);
  const armies = SIDES.map((side) => army(board, side));

  return (squares, mover) => {
    const [naboo, federation] = [squaresOf(squares, at(armies, 0)), squaresOf(squares, at(armies, 1))];
    const seats = [
      sideFeatures(goals, naboo, federation, Number(mover === 0)),
      sideFeatures(goals, federation, naboo, Number(mover === 1)),
    ];
    return { stage: 0, seats };
  };
}

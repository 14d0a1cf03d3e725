import type { CountablePosition, Features } from "../../../bots/evaluation.ts";
import { at, range } from "../../../engine/lists.ts";
import { army } from "../rules/armies.ts";
import { allSquares, type Board, columnOf, rowOf } from "../rules/board.ts";
import { type Side, SIDES, type Square } from "../rules/pieces.ts";
import type { Placement } from "../rules/state.ts";
import { squaresOf } from "./evaluation.ts";
import { FAR, type Goal, goalsOf, oddsOfSteps } from "./goals.ts";

/** A figure nearer than this to a zone, on the scale of `Goal.closeness`, has left its army's camp. */
const ADVANCED = 0.5;

/** What the features need to know about a board's squares. */
interface Terrain {
  goals: Goal[];
  /** By number of steps. */
  odds: number[];
  /** By square. `closeness` is that to the nearest zone. */
  closeness: number[];
  columns: number[];
  rows: number[];
  isZone: boolean[];
}

/** Takes the figure nearest to a goal out of `free`, and answers its square, or -1 if there is none. */
function takeNearest({ steps }: Goal, free: Square[]): Square {
  let nearest = 0;
  for (let index = 1; index < free.length; index++) {
    if ((steps[free[index] ?? 0] ?? 0) < (steps[free[nearest] ?? 0] ?? 0)) nearest = index;
  }
  const square = free[nearest] ?? -1;
  const last = free.pop();
  if (last !== undefined && nearest < free.length) free[nearest] = last;
  return square;
}

function stepsOfNearest({ steps }: Goal, squares: Square[]): number {
  let least = 1000;
  for (const square of squares) least = Math.min(least, steps[square] ?? 0);
  return least;
}

function countDoors({ doors }: Goal, squares: Square[]): number {
  let taken = 0;
  for (const door of doors) if (squares.includes(door)) taken += 1;
  return taken;
}

/** Each zone that the side lacks is given the nearest free figure, the easiest zone first. */
function countAssault(
  { goals, odds }: Terrain,
  wanted: Goal[],
  free: Square[],
  enemy: Square[],
  isMover: boolean,
  features: Features,
): void {
  let [entry, siege, sieges, runMoves, siegeMoves, shutOut, mostMoves] = [0, 0, 0, 0, 0, 0, 0];
  for (const goal of wanted) {
    const steps = stepsOfNearest(goal, free);
    const isShut = countDoors(goal, enemy) === goal.doors.length;
    if (isShut) shutOut += 1;
    else if (enemy.includes(goal.square))
      siege = Math.max(siege, odds[Math.min(odds.length - 1, steps - 1)] ?? 0);
    else entry = Math.max(entry, odds[Math.min(odds.length - 1, steps)] ?? 0);
  }
  for (const left = wanted.slice(); left.length > 0;) {
    let easiest = 0;
    for (let index = 1; index < left.length; index++) {
      if (stepsOfNearest(at(left, index), free) < stepsOfNearest(at(left, easiest), free)) easiest = index;
    }
    const goal = at(left, easiest);
    left[easiest] = at(left, left.length - 1);
    left.pop();
    const isHeld = enemy.includes(goal.square);
    const square = takeNearest(goal, free);
    const moves = square < 0 ? FAR : ((isHeld ? goal.movesToAttack : goal.movesToEnter)[square] ?? FAR);
    if (isHeld) [sieges, siegeMoves] = [sieges + 1, siegeMoves + moves];
    else runMoves += moves;
    mostMoves = Math.max(mostMoves, moves);
  }
  const isMatchPoint = wanted.length === 1;
  features.add("zones", goals.length - wanted.length);
  features.flag("matchPoint", isMatchPoint);
  features.add("enemyZones", sieges);
  features.add("movesToEmptyZones", runMoves / 4);
  features.add("movesToHeldZones", siegeMoves / 4);
  features.add("movesToHardestZone", mostMoves / 2);
  features.add("zonesShut", shutOut);
  features.add(isMover ? "entryNow" : "entry", entry);
  features.add(isMover ? "siegeNow" : "siege", siege);
  if (!isMatchPoint) return;
  features.add(isMover ? "winningEntryNow" : "winningEntry", 2 * entry);
  features.add(isMover ? "winningSiegeNow" : "winningSiege", 2 * siege);
}

/** What stands behind the figures that hold or make for the zones. */
function countSupport(
  { goals, closeness }: Terrain,
  own: Square[],
  spare: Square[],
  enemy: Square[],
  features: Features,
): void {
  let [guards, reserves, besiegers, doorsHeld, rest] = [0, 0, 0, 0, 0];
  for (const goal of goals) {
    const square = takeNearest(goal, spare);
    const near = square < 0 ? 0 : (goal.closeness[square] ?? 0);
    if (own.includes(goal.square)) {
      guards += near * near;
      doorsHeld += countDoors(goal, own);
    } else if (enemy.includes(goal.square)) besiegers += near * near;
    else reserves += near * near;
  }
  for (const square of spare) rest += Math.max(0, (closeness[square] ?? 0) - ADVANCED);
  features.add("guards", guards);
  features.add("reserves", reserves);
  features.add("besiegers", besiegers);
  features.add("doorsHeld", doorsHeld / 2);
  features.add("othersAdvanced", 2 * rest);
}

/** How the figures that have left camp stand to be shot or attacked. */
function countExposure(terrain: Terrain, free: Square[], enemy: Square[], features: Features): void {
  const { closeness, columns, rows, odds, isZone } = terrain;
  const apart = (one: Square, other: Square): number =>
    Math.max(
      Math.abs((columns[one] ?? 0) - (columns[other] ?? 0)),
      Math.abs((rows[one] ?? 0) - (rows[other] ?? 0)),
    );
  let [advanced, forward, foremost, crowded, shielded, attackable] = [0, 0, 0, 0, 0, 0];
  for (const square of free) {
    const near = closeness[square] ?? 0;
    if (near < ADVANCED) continue;
    advanced += 1;
    forward += near - ADVANCED;
    foremost = Math.max(foremost, near);
    for (const other of free) if (apart(square, other) === 1) crowded += near;
    let nearestEnemy = odds.length;
    for (const other of enemy)
      if (!isZone[other]) nearestEnemy = Math.min(nearestEnemy, apart(square, other));
    if (nearestEnemy === 1) shielded += near;
    attackable += near * (odds[nearestEnemy - 1] ?? 0);
  }
  features.add("advanced", Math.min(advanced, 6) / 2);
  features.add("forward", 2 * forward);
  features.add("foremost", foremost);
  features.add("crowded", Math.min(crowded, 6) / 2);
  features.add("besideEnemy", shielded);
  features.add("attackable", attackable);
}

function countSide(
  terrain: Terrain,
  own: Square[],
  enemy: Square[],
  isMover: boolean,
  features: Features,
): void {
  const free = own.filter((square) => !terrain.isZone[square]);
  features.flag("movesNext", isMover);
  features.add("figures", own.length / 4 - 1.5);
  features.add("figuresShort", Math.max(0, terrain.goals.length + 2 - own.length) / 2);
  features.add("enemyFigures", enemy.length / 4 - 1.5);
  countExposure(terrain, free, enemy, features);
  const wanted = terrain.goals.filter(({ square }) => !own.includes(square));
  countAssault(terrain, wanted, free, enemy, isMover, features);
  countSupport(terrain, own, free, enemy, features);
}

/** Reads the board by side, at the start of the turn of `mover`. */
export function positionReader(board: Board): (squares: Placement, mover: Side) => CountablePosition {
  const goals = goalsOf(board);
  const all = allSquares(board);
  const terrain = {
    goals,
    odds: range(board.columns + board.rows).map((steps) => oddsOfSteps(board, steps)),
    closeness: all.map((square) => Math.max(...goals.map(({ closeness }) => at(closeness, square)))),
    columns: all.map((square) => columnOf(board, square)),
    rows: all.map((square) => rowOf(board, square)),
    isZone: all.map((square) => goals.some((goal) => goal.square === square)),
  };
  const armies = SIDES.map((side) => army(board, side));
  const playing = SIDES.map(() => true);

  return (squares, mover) => {
    const sides = armies.map((figures) => squaresOf(squares, figures));
    let held = 0;
    for (const { square } of goals) held += Number(squares.includes(square));
    return {
      progress: held / goals.length,
      playing,
      count(side, features) {
        countSide(terrain, at(sides, side), at(sides, 1 - side), side === mover, features);
      },
    };
  };
}

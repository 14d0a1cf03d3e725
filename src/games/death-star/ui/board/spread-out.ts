import { best, range } from "../../../../engine/lists.ts";
import type { Point } from "./geometry.ts";

const PASSES = 40;

function overlap(a: Point, b: Point, target: number): number {
  return target - Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

function pushApart(a: Point, b: Point, target: number): void {
  const depth = overlap(a, b, target);
  if (depth <= 0) return;
  const axis = Math.abs(a.x - b.x) > Math.abs(a.y - b.y) ? "x" : "y";
  const push = (a[axis] < b[axis] ? -1 : 1) * (depth / 2 + 0.5);
  a[axis] += push;
  b[axis] -= push;
}

/** Gives each point the nearest free cell of a grid, which is tighter than pushing can pack them. */
function onGrid(points: Point[], side: number, target: number): Point[] {
  const across = Math.floor(side / target);
  const centre = (cell: number): number => ((cell + 0.5) * side) / across;
  let free = range(across).flatMap((row) =>
    range(across).map((column) => ({ x: centre(column), y: centre(row) })),
  );
  return points.map((point) => {
    if (free.length === 0) return point;
    const cell = best(free, ({ x, y }) => -Math.hypot(x - point.x, y - point.y));
    free = free.filter((other) => other !== cell);
    return cell;
  });
}

/** Where square targets go, each near its point, so that all lie inside a square of `side` and none overlap. */
export function spreadOut(points: Point[], side: number, target: number): Point[] {
  const inside = (value: number): number => Math.max(target / 2, Math.min(side - target / 2, value));
  const spread = points.map((point) => ({ ...point }));
  const pairs = spread.flatMap((a, index) => spread.slice(index + 1).map((b): [Point, Point] => [a, b]));
  for (let pass = 0; pass < PASSES; pass++) {
    for (const point of spread) Object.assign(point, { x: inside(point.x), y: inside(point.y) });
    if (pairs.every(([a, b]) => overlap(a, b, target) <= 0)) return spread;
    for (const [a, b] of pairs) pushApart(a, b, target);
  }
  return onGrid(points, side, target);
}

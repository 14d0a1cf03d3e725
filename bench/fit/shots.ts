import type { Chance } from "../../src/engine/chance.ts";
import { at, best, range, sum } from "../../src/engine/lists.ts";
import { aimAtFigure, aimAtSlot, ASSISTED_SCATTER, scattered } from "../../src/games/naboo/physics/aim.ts";
import { loadShooter } from "../../src/games/naboo/physics/rapier.ts";
import type { Shooter } from "../../src/games/naboo/physics/shooter.ts";
import { squareCentre, dimensionsOf } from "../../src/games/naboo/physics/dimensions.ts";
import { squareOf, standing } from "../../src/games/naboo/rules/armies.ts";
import { allSquares } from "../../src/games/naboo/rules/board.ts";
import { enemyOf, type Pieces, SIDES } from "../../src/games/naboo/rules/pieces.ts";
import type { Placement } from "../../src/games/naboo/rules/state.ts";
import FITTED from "../../src/games/naboo/bots/shot-model.json" with { type: "json" };
import { modelShooter } from "../../src/games/naboo/bots/shot-model.ts";

type Lengths = typeof FITTED;
type Shot = Parameters<Shooter["atWall"]>;

const NAMES = ["lowest", "highest", "drift", "halfWidth", "short", "long"] as const;
const NUDGES = [0, -0.1, 0.1, -0.3, 0.3, -1, 1, -3, 3];

/** About half of the figures have left their starting spots. */
function midBattle(pieces: Pieces, chance: Chance): Placement {
  const starts = pieces.figures.map(({ start }) => start);
  const open = chance.shuffled(
    allSquares(pieces).filter((square) => !pieces.blocked.includes(square) && !starts.includes(square)),
  );
  return starts.map((start, figure) => (chance.below(2) === 0 ? start : at(open, figure)));
}

function shotsOf(pieces: Pieces, count: number, chance: Chance): { wall: Shot[]; launches: Shot[] } {
  const dimensions = dimensionsOf(pieces);
  const wall = range(count).map((): Shot => {
    const side = chance.pick(SIDES);
    const aim = aimAtSlot(dimensions, side, chance.below(pieces.wall.length));
    return [
      side,
      scattered(dimensions, aim, ASSISTED_SCATTER, chance),
      pieces.figures.map(({ start }) => start),
    ];
  });
  const launches = range(count).map((): Shot => {
    const side = chance.pick(SIDES);
    const squares = midBattle(pieces, chance);
    const foot = squareCentre(
      pieces,
      squareOf(squares, chance.pick(standing(pieces, squares, enemyOf(side)))),
    );
    return [
      side,
      scattered(dimensions, aimAtFigure(dimensions, side, foot), ASSISTED_SCATTER, chance),
      squares,
    ];
  });
  return { wall, launches };
}

/** Fires real shots, and answers a measure of how far a model's verdicts agree with theirs. */
export async function examiner(
  pieces: Pieces,
  count: number,
  chance: Chance,
): Promise<(lengths: Lengths) => number[]> {
  const physics = await loadShooter(pieces);
  const { wall, launches } = shotsOf(pieces, count, chance);
  const fallen = (shooter: Shooter): string[] =>
    launches.flatMap((shot, index) =>
      shooter.atFigures(...shot).falls.map(({ figure }) => `${index} ${figure}`),
    );
  const slots = wall.map((shot) => physics.atWall(...shot).slot);
  const falls = new Set(fallen(physics));
  return (lengths) => {
    const model = modelShooter(pieces, lengths);
    const sameSlot = wall.filter((shot, index) => model.atWall(...shot).slot === slots[index]).length;
    const foreseen = fallen(model);
    const right = foreseen.filter((fall) => falls.has(fall)).length;
    return [sameSlot / count, (2 * right) / (foreseen.length + falls.size)];
  };
}

/** Nudges one length at a time, and then tests the result on shots that it was not fitted to. */
export async function fitShots(pieces: Pieces, count: number, chance: Chance): Promise<Lengths> {
  const agreement = await examiner(pieces, count, chance);
  let fitted = FITTED;
  for (const name of range(4).flatMap(() => NAMES)) {
    const tries = NUDGES.map((nudge) => ({ ...fitted, [name]: Number((fitted[name] + nudge).toFixed(1)) }));
    fitted = best(tries, (lengths) => sum(agreement(lengths)));
  }
  const [slots, falls] = (await examiner(pieces, count / 2, chance))(fitted).map((share) => share.toFixed(2));
  console.log(`On fresh shots: the same slot ${slots}; F1 score for figures that fall ${falls}`);
  return fitted;
}

import { expect, test } from "vitest";
import { range } from "../../../engine/lists.ts";
import { aimAtFigure } from "../physics/aim.ts";
import { CELL, dimensionsOf, squareCentre } from "../physics/dimensions.ts";
import { loadShooter } from "../physics/rapier.ts";
import { poseAt } from "../physics/recording.ts";
import { PIECES, position, square } from "./position.testkit.ts";

const shooter = await loadShooter(PIECES);

/** Fires at a square with the real physics, and with each of many seeded scatters. */
function volleys(setup, target) {
  const aim = aimAtFigure(dimensionsOf(PIECES), 0, squareCentre(PIECES, square(target)));
  return range(40).map((skipped) => {
    const game = position({ ...setup, shooter });
    range(skipped * 8).forEach(() => game.step.chance.fraction());
    return game.play({ type: "shoot", ...aim });
  });
}

test("figures that a stray wall shot knocks over are put back", () => {
  const games = volleys({}, "h2");
  const knockedOver = games.filter(
    (game) => shooter.atFigures(0, game.told("wall-shot")[0].aim, game.state.squares).falls.length > 0,
  );
  expect(knockedOver).not.toEqual([]);
  for (const game of knockedOver) expect(game.state.squares).toEqual(position().state.squares);
});

test("protection goes by where a figure stood before the shot, not where it ends", () => {
  const games = volleys({ red: "f11 a5", phase: { name: "launch" } }, "f11");
  const zone = squareCentre(PIECES, square("f12"));
  const pushedIn = games.filter((game) =>
    game.told("launch-shot")[0].film.figures.some((track) => {
      const { x, z } = poseAt(track, Infinity).position;
      return Math.max(Math.abs(x - zone.x), Math.abs(z - zone.z)) < CELL / 2;
    }),
  );
  expect(pushedIn).not.toEqual([]);
  for (const game of pushedIn) expect(game.where(10)).toBeNull();
});

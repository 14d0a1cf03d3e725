import { type Aim, flightPoint, flightTime, launchVelocity } from "../physics/aim.ts";
import { dimensionsOf, launchPoint, slotAt, squareCentre } from "../physics/dimensions.ts";
import type { Fall, Recording } from "../physics/recording.ts";
import type { Shooter } from "../physics/shooter.ts";
import type { Pieces, Side } from "../rules/pieces.ts";
import type { Placement } from "../rules/state.ts";
import FITTED from "./shot-model.json" with { type: "json" };

const NO_RECORDING: Recording = { sphere: { from: 0, keys: [] }, figures: [] };

/**
 * Shots without the physics. The sphere follows its parabola, and the rest is a few lengths in centimetres,
 * which `npm run fit -- shots` finds from real shots:
 * - it stays in the catch if its height at the wall is between `lowest` and `highest`, and settles where its
 *   path is `drift` behind the wall's front;
 * - it fells each figure within `halfWidth` of its path, from `short` before its landing to `long` after.
 */
export function modelShooter(pieces: Pieces, fitted = FITTED): Shooter {
  const dimensions = dimensionsOf(pieces);

  function slotOf(side: Side, aim: Aim): number | null {
    const crossing = (z: number): number => (z - dimensions.padZ) / launchVelocity(dimensions, aim).z;
    const { y } = flightPoint(dimensions, side, aim, crossing(dimensions.wallZ));
    if (y < fitted.lowest || y > fitted.highest) return null;
    const { x } = flightPoint(dimensions, side, aim, crossing(dimensions.wallZ - fitted.drift));
    return slotAt(dimensions, { x, y: 1, z: dimensions.wallZ + 1 });
  }

  function fallsOf(side: Side, aim: Aim, squares: Placement): Fall[] {
    const pad = launchPoint(dimensions, side, aim.offset);
    const landing = flightPoint(dimensions, side, aim, flightTime(dimensions, aim));
    const [across, along] = [landing.x - pad.x, landing.z - pad.z];
    const range = Math.sqrt(across * across + along * along);
    const falls: Fall[] = [];
    squares.forEach((square, figure) => {
      if (square === null) return;
      const { x, z } = squareCentre(pieces, square);
      const aside = ((x - landing.x) * along - (z - landing.z) * across) / range;
      const beyond = ((x - landing.x) * across + (z - landing.z) * along) / range;
      const isHit = Math.abs(aside) < fitted.halfWidth && beyond > -fitted.short && beyond < fitted.long;
      if (isHit) falls.push({ figure, how: "toppled" });
    });
    return falls;
  }

  return {
    atWall: (side, aim) => ({ slot: slotOf(side, aim), recording: NO_RECORDING }),
    atFigures: (side, aim, squares) => ({ falls: fallsOf(side, aim, squares), recording: NO_RECORDING }),
  };
}

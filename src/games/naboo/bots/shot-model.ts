import { type Aim, flightPoint, flightTime, launchVelocity } from "../physics/aim.ts";
import type { Fall, Film } from "../physics/recording.ts";
import type { Shooter } from "../physics/shooter.ts";
import { launchPoint, slotAt, squareCentre, toyOf } from "../physics/dimensions.ts";
import type { Pieces, Side } from "../rules/pieces.ts";
import type { Placement } from "../rules/state.ts";
import FITTED from "./shot-model.json" with { type: "json" };

const NO_FILM: Film = { sphere: { from: 0, keys: [] }, figures: [] };

/**
 * Shots without the physics. The sphere follows its parabola, and the rest is a few lengths in centimetres,
 * which `npm run fit -- shots` finds from real shots:
 * - it stays in the catch if its height at the wall is between `lowest` and `highest`, and settles where its
 *   line is `drift` behind the wall's face;
 * - it fells each figure within `halfWidth` of its line, from `short` before its landing to `long` after.
 */
export function modelShooter(pieces: Pieces, fitted = FITTED): Shooter {
  const toy = toyOf(pieces);

  function slotOf(side: Side, aim: Aim): number | null {
    const crossing = (z: number): number => (z - toy.padZ) / launchVelocity(toy, aim).z;
    const { y } = flightPoint(toy, side, aim, crossing(toy.wallZ));
    if (y < fitted.lowest || y > fitted.highest) return null;
    const { x } = flightPoint(toy, side, aim, crossing(toy.wallZ - fitted.drift));
    return slotAt(toy, { x, y: 1, z: toy.wallZ + 1 });
  }

  function fallsOf(side: Side, aim: Aim, squares: Placement): Fall[] {
    const pad = launchPoint(toy, side, aim.offset);
    const landing = flightPoint(toy, side, aim, flightTime(toy, aim));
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
    atWall: (side, aim) => ({ slot: slotOf(side, aim), film: NO_FILM }),
    atFigures: (side, aim, squares) => ({ falls: fallsOf(side, aim, squares), film: NO_FILM }),
  };
}

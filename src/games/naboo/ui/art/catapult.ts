import { range } from "../../../../engine/lists.ts";
import type { Side } from "../../rules/pieces.ts";
import { INK, SIDE_COLOURS } from "./palette.ts";
import { ball, brick, limb, pair, type Part, type Triple } from "./parts.ts";

// The catapult's origin is on the pad under the point where the sphere leaves it, and it throws along -z.

export const PIVOT: Triple = [0, 1.5, -2.5];

/** Where the sphere sits, from the pivot, with the arm level. At 45 degrees that is the launch point. */
export const CUP: Triple = [0, 0, 3.535];

const TIMBER = "#d9c9a8";

export function frameParts(side: Side): Part[] {
  const { main, dark } = SIDE_COLOURS[side];
  const [, y, z] = PIVOT;
  const spokes = range(3).map((spoke) => {
    const [up, out] = [Math.sin(spoke * 1.05) * 1.5, Math.cos(spoke * 1.05) * 1.5];
    return limb(TIMBER, [2.35, y - up, z - out], [2.35, y + up, z + out], 0.14);
  });
  return [
    limb(dark, [0, 0, -1.2], [0, 0.3, -1.2], 3.3, 3.1),
    brick(main, [0, 0.5, 1.4], [3.4, 0.4, 0.6]),
    limb(INK, [-2.3, y, z], [2.3, y, z], 0.25),
    limb(main, [0, 0.6, -3.9], [0, 0.5, -5.4], 0.55, 0.02),
    ...pair(
      brick(main, [1.45, 0.55, -1.1], [0.55, 0.6, 5.6]),
      limb(main, [1.45, 0.6, -3.6], [1.3, 3.2, -2.3], 0.28),
      limb(main, [1.45, 0.6, -0.6], [1.3, 3.2, -2.3], 0.28),
      ball(TIMBER, [1.3, 3.25, -2.3], 0.42),
      limb(main, [1.85, y, z], [2.25, y, z], 1.25),
      ball(INK, [2.35, y, z], 0.35),
      ...spokes,
    ),
  ];
}

export function armParts(side: Side): Part[] {
  const [, , reach] = CUP;
  return [
    limb(TIMBER, [0, -0.1, -1.1], [0, -0.95, reach], 0.42, 0.28),
    limb(SIDE_COLOURS[side].dark, [-0.8, 0, 0], [0.8, 0, 0], 0.65),
    limb(SIDE_COLOURS[side].main, [0, -1.1, reach], [0, -0.3, reach], 0.7, 1.3),
  ];
}

import { range } from "../../../../engine/lists.ts";
import { BASE } from "../../physics/dimensions.ts";
import type { Fighter, Model } from "../../rules/pieces.ts";
import { ENERGY, INK, SIDE_COLOURS, type SideColours } from "./palette.ts";
import { ball, brick, chain, limb, pair, type Part } from "./parts.ts";

function legs(colour: string, radius: number): Part[] {
  return pair(
    limb(colour, [0.45, 0.3, 0], [0.28, 2.1, 0], radius * 0.8, radius),
    ball(colour, [0.47, 0.45, 0.2], [0.3, 0.2, 0.48]),
  );
}

function faceParts(colour: string, y: number): Part[] {
  return [ball(colour, [0, y, 0.1], 0.52), ...pair(ball(INK, [0.19, y + 0.1, 0.56], 0.07))];
}

function knight({ main, dark, light, glow }: SideColours): Part[] {
  return [
    limb(dark, [0, 0.3, -0.2], [0, 3.4, -0.2], 0.9, 0.55),
    limb(main, [0, 0.3, 0.1], [0, 2.1, 0.05], 0.85, 0.52),
    limb(main, [0, 2.1, 0.05], [0, 3.3, 0.05], 0.52, 0.68),
    limb(dark, [0, 2, 0.1], [0, 2.25, 0.1], 0.58),
    ...chain(main, 0.25, [-0.65, 3.15, 0], [-0.5, 2.5, 0.6], [0.5, 2.5, 0.85]),
    ...chain(main, 0.25, [0.65, 3.15, 0], [1, 2.6, 0.4], [0.6, 2.5, 0.85]),
    ball(dark, [0, 3.95, -0.15], 0.58),
    ...faceParts(light, 3.85),
    limb(glow, [0.6, 2.5, 0.95], [1.5, 5, 0.7], 0.14),
  ];
}

function queen({ main, dark, light }: SideColours): Part[] {
  const rays = range(7).map((ray) => {
    const angle = (ray - 3) * 0.45;
    return limb(
      main,
      [0, 3.7, -0.25],
      [Math.sin(angle) * 1.35, 3.7 + Math.cos(angle) * 1.35, -0.4],
      0.3,
      0.08,
    );
  });
  return [
    ...rays,
    limb(main, [0, 0.3, 0], [0, 2.5, 0], 1.08, 0.4),
    limb(dark, [0, 0.3, 0], [0, 0.6, 0.02], 1.1, 1.02),
    limb(main, [0, 2.4, 0], [0, 3.25, 0], 0.4, 0.6),
    ...pair(limb(light, [0.6, 3.1, 0], [0.35, 2, 0.7], 0.2, 0.4)),
    ball(dark, [0, 3.85, -0.1], [0.72, 0.62, 0.45]),
    ...faceParts("#ffffff", 3.7),
  ];
}

function guard({ main, dark, light }: SideColours): Part[] {
  return [
    ...legs(dark, 0.32),
    limb(main, [0, 1.5, 0], [0, 3.25, 0], 0.7, 0.6),
    limb(light, [0, 2.1, 0.02], [0, 2.3, 0.02], 0.7),
    ...pair(
      ball(main, [0.7, 3.1, 0], 0.34),
      ...chain(main, 0.22, [0.75, 3.1, 0], [0.9, 2.4, 0.3], [0.4, 2.55, 0.8]),
    ),
    limb(INK, [-0.8, 2.2, 0.9], [1.3, 3.1, 0.9], 0.17, 0.1),
    ...faceParts(light, 3.75),
    limb(main, [0, 4, 0.1], [0, 4.45, 0.05], 0.52, 0.64),
    ball(dark, [0, 4.05, 0.45], [0.5, 0.08, 0.45]),
  ];
}

/** A billed head with eye stalks and long ears. */
function amphibian({ main, dark, light }: SideColours, y: number, z: number): Part[] {
  return [
    limb(main, [0, y - 0.9, z], [0, y, z], 0.2),
    ball(main, [0, y, z], 0.42),
    ball(light, [0, y - 0.12, z + 0.5], [0.36, 0.2, 0.6]),
    ...pair(
      limb(main, [0.18, y, z], [0.28, y + 0.6, z + 0.1], 0.11),
      ball(light, [0.28, y + 0.65, z + 0.12], 0.18),
      ball(INK, [0.28, y + 0.68, z + 0.27], 0.07),
      limb(dark, [0.35, y + 0.1, z - 0.2], [0.95, y - 1.5, z - 0.4], 0.16, 0.3),
    ),
  ];
}

function gungan(colours: SideColours): Part[] {
  return [
    ...legs(colours.main, 0.28),
    limb(colours.dark, [0, 1.9, 0], [0, 3.1, 0], 0.5, 0.55),
    ...pair(...chain(colours.main, 0.17, [0.5, 3, 0], [1.15, 2.7, 0.3], [1.4, 3.5, 0.5])),
    ...amphibian(colours, 3.95, 0.1),
  ];
}

function warrior(colours: SideColours): Part[] {
  return [
    ...legs(colours.main, 0.28),
    limb(colours.main, [0, 1.8, 0], [0, 3.1, 0], 0.55),
    ...chain(colours.main, 0.18, [0.5, 3, 0], [1.15, 2.6, 0.4]),
    limb(colours.dark, [1.1, 0.3, 0.4], [1.25, 4.5, 0.4], 0.09),
    ball(ENERGY, [1.25, 4.6, 0.4], 0.3),
    ball(colours.main, [-0.5, 2, 0.7], [0.85, 1.25, 0.16]),
    ball(colours.light, [-0.5, 2, 0.8], [0.55, 0.9, 0.18]),
    ...amphibian(colours, 3.9, 0),
  ];
}

function rider(colours: SideColours): Part[] {
  const { main, dark, light } = colours;
  return [
    ...pair(...chain(dark, 0.2, [0.15, 1.8, 0], [0.55, 1.1, 0], [0.35, 0.4, 0.1])),
    ball(main, [0, 2, 0], [1, 0.62, 0.6]),
    limb(main, [-0.7, 2.1, 0], [-1.6, 2.7, 0], 0.36, 0.06),
    ...chain(main, 0.27, [0.7, 2.1, 0], [1.1, 3.1, 0.2]),
    ball(light, [1.4, 3.05, 0.35], [0.5, 0.2, 0.3]),
    ball(INK, [1.12, 3.22, 0.48], 0.07),
    limb(dark, [-0.15, 2.3, 0.1], [-0.15, 3.4, 0.1], 0.42, 0.36),
    limb(dark, [0, 2.5, 0.5], [0.15, 1.6, 0.65], 0.18),
    ...amphibian(colours, 4, 0.1),
  ];
}

function duellist({ main, dark, glow }: SideColours): Part[] {
  const horns = [-0.4, -0.15, 0.15, 0.4].map((x) =>
    limb(glow, [x * 0.8, 4.2, 0.2], [x * 1.4, 4.7, 0.25], 0.11, 0.01),
  );
  return [
    ...legs(dark, 0.34),
    limb(main, [0, 1, 0], [0, 2.2, 0], 0.95, 0.52),
    limb(dark, [0, 2.1, 0], [0, 3.35, 0], 0.5, 0.75),
    ...pair(...chain(main, 0.24, [0.72, 3.15, 0], [0.9, 2.6, 0.45], [0.25, 2.6, 0.9])),
    ...faceParts(main, 3.85),
    ...horns,
    limb(glow, [-1.6, 1.2, 1], [1.6, 4, 1], 0.12),
    limb(INK, [-0.5, 2.16, 1.02], [0.5, 3.04, 1.02], 0.16),
  ];
}

function droidHead({ main, dark, glow }: SideColours, y: number): Part[] {
  return [
    limb(dark, [0, y - 0.9, 0], [0, y, 0], 0.13),
    brick(main, [0, y, 0], [0.75, 0.55, 0.7]),
    limb(main, [0, y - 0.05, 0.2], [0, y - 0.4, 1], 0.32, 0.16),
    ...pair(ball(glow, [0.22, y + 0.15, 0.38], [0.12, 0.08, 0.08]), ball(dark, [0.4, y, -0.05], 0.17)),
  ];
}

function droid(colours: SideColours): Part[] {
  const { main, dark } = colours;
  return [
    ...pair(...chain(main, 0.19, [0.35, 2.1, 0], [0.52, 1.25, 0.2], [0.48, 0.45, 0])),
    ...pair(brick(main, [0.48, 0.4, 0.2], [0.42, 0.2, 0.8])),
    brick(main, [0, 2.1, 0], [0.9, 0.3, 0.45]),
    limb(dark, [0, 2.1, 0], [0, 2.8, 0], 0.2),
    brick(main, [0, 3.05, 0], [1.25, 0.85, 0.6]),
    brick(dark, [0, 3.1, -0.5], [0.9, 1, 0.45]),
    limb(dark, [0.35, 3.5, -0.55], [0.35, 4.8, -0.55], 0.05),
    ...pair(...chain(main, 0.16, [0.72, 3.3, 0], [0.95, 2.55, 0.2], [0.45, 2.5, 0.8])),
    limb(INK, [0.8, 2.45, 0.9], [-1.25, 2.75, 0.9], 0.16, 0.09),
    ...droidHead(colours, 4.25),
  ];
}

function destroyer({ main, dark, light, glow }: SideColours): Part[] {
  return [
    ...pair(...chain(main, 0.2, [0.2, 1.7, 0], [1, 1.4, 0.4], [0.75, 0.35, 0.55])),
    ...chain(dark, 0.2, [0, 1.7, 0], [0, 1.3, -1], [0, 0.35, -0.8]),
    ball(dark, [0, 1.8, 0], 0.55),
    ...chain(main, 0.42, [0, 2, -0.3], [0, 3, -0.6], [0, 3.9, -0.2]),
    ball(main, [0, 3.85, 0.1], [0.85, 0.55, 0.85]),
    ball(light, [0, 3.5, 0.8], [0.32, 0.42, 0.3]),
    ball(glow, [0, 3.55, 1.08], 0.1),
    ...pair(
      ...chain(main, 0.2, [0, 3, -0.4], [1.2, 2.8, 0]),
      limb(INK, [1.2, 2.95, 0], [1.25, 2.8, 1.3], 0.14),
      limb(INK, [1.2, 2.6, 0], [1.25, 2.45, 1.3], 0.14),
    ),
  ];
}

function flyer(colours: SideColours): Part[] {
  const { main, dark, light } = colours;
  return [
    limb(light, [0, 0.3, 0], [0, 1.2, 0.2], 0.12),
    ball(main, [0, 2, 0.65], [0.36, 1.3, 0.42]),
    brick(dark, [0, 1.3, 0], [1.6, 0.16, 0.6]),
    brick(main, [0, 3, 0.6], [2, 0.22, 0.5]),
    ...pair(
      limb(dark, [1, 3, 0.2], [1, 2.9, 1.4], 0.2, 0.1),
      ...chain(main, 0.15, [0.6, 1.4, 0], [0.55, 2.2, 0], [0.2, 2.8, -0.4]),
      limb(main, [0.5, 3.7, -0.2], [0.7, 3.1, 0.5], 0.14),
    ),
    brick(main, [0, 3.35, -0.3], [0.95, 1, 0.5]),
    ...droidHead(colours, 4.45),
  ];
}

function walker({ main, dark, light, glow }: SideColours): Part[] {
  return [
    ...pair(
      ball(dark, [0.75, 1.9, -0.55], [0.2, 1.7, 0.36]),
      ball(main, [1.05, 2.3, 0.3], [0.3, 2.1, 0.5]),
      ball(light, [1.08, 2.9, 0.62], [0.13, 0.7, 0.2]),
    ),
    brick(dark, [0, 3, 0], [2, 0.35, 0.6]),
    ball(main, [0, 3.05, 0], [0.55, 0.45, 0.95]),
    ball(main, [0, 3.9, 0.4], [0.42, 0.5, 0.75]),
    ...pair(ball(glow, [0.2, 3.9, 1], [0.09, 0.2, 0.12])),
  ];
}

const BUILDERS: Record<Model, (colours: SideColours) => Part[]> = {
  knight,
  queen,
  guard,
  gungan,
  warrior,
  rider,
  duellist,
  droid,
  destroyer,
  flyer,
  walker,
};

/** The base is exactly as wide as the one that is judged against the lines. */
export function figureParts({ side, model }: Fighter): Part[] {
  const colours = SIDE_COLOURS[side];
  return [limb(colours.main, [0, 0, 0], [0, BASE.height, 0], BASE.radius), ...BUILDERS[model](colours)];
}

import {
  type Block,
  catchBlocks,
  type Dimensions,
  dimensionsOf,
  lipBlock,
  palaceTowers,
  palaceWings,
  slotX,
  terraceBlocks,
  type Tower,
  WALL,
  wallBlock,
} from "../../physics/dimensions.ts";
import type { Pieces } from "../../rules/pieces.ts";
import { COPPER, SIDE_COLOURS, SLOT_COLOURS, STONE, STONE_SHADE } from "./palette.ts";
import { ball, brick, limb, moved, pair, type Part } from "./parts.ts";

const GILT = SIDE_COLOURS[0].main;
const WINDOW = "#31444d";
const HEDGE = "#2f7a45";

function solid(colour: string, { centre, size }: Block): Part {
  return brick(colour, [centre.x, centre.y, centre.z], [size.x, size.y, size.z]);
}

function tower({ x, z, radius, height }: Tower): Part[] {
  const windows = [-0.7, 0, 0.7].flatMap((angle) =>
    [height - radius * 0.85, height * 0.4].map((y) => {
      const centre = [Math.sin(angle) * radius * 0.9, y, Math.cos(angle) * radius * 0.9] as const;
      return ball(WINDOW, centre, [radius * 0.17, radius * 0.42, radius * 0.17]);
    }),
  );
  const parts = [
    limb(STONE, [0, 0, 0], [0, height, 0], radius),
    limb(STONE_SHADE, [0, 0, 0], [0, 1.2, 0], radius * 1.1),
    limb(STONE_SHADE, [0, height * 0.6, 0], [0, height * 0.6 + 0.4, 0], radius * 1.07),
    limb(STONE, [0, height - 0.5, 0], [0, height, 0], radius * 1.05, radius * 1.18),
    ball(COPPER, [0, height, 0], [radius, radius * 0.9, radius]),
    limb(GILT, [0, height + radius * 0.85, 0], [0, height + radius * 1.5, 0], radius * 0.14, 0.02),
    ...windows,
  ];
  return moved(parts, ([left, up, out]) => [left + x, up, out + z]);
}

function wing(block: Block): Part[] {
  const { centre, size } = block;
  const arches = [3.2, 8.2].flatMap((y) =>
    [-0.8, 0.8].map((x) => ball(WINDOW, [centre.x + x, y, centre.z + size.z / 2], [0.45, 1.3, 0.2])),
  );
  return [
    solid(STONE, block),
    brick(COPPER, [centre.x, size.y, centre.z], [size.x, 0.5, size.z + 0.6]),
    ...arches,
  ];
}

function palace(dimensions: Dimensions): Part[] {
  const cornice = brick(
    STONE_SHADE,
    [0, WALL.height + 0.3, dimensions.wallZ - 1.2],
    [dimensions.wallWidth + 1, 0.6, 2.6],
  );
  return [...palaceTowers(dimensions).flatMap(tower), ...palaceWings(dimensions).flatMap(wing), cornice];
}

function terrace(block: Block): Part[] {
  const garden = [
    brick(HEDGE, [0, 0, 0], [3.1, 0.3, 3.1]),
    ball("#3f9a52", [0, 0.2, 0], [0.95, 0.75, 0.95]),
    ...[-1, 1].flatMap((z) =>
      pair(ball("#ffd9e6", [1, 0.2, z], 0.26), ball(STONE, [1.75, 0.2, z * 1.75], 0.3)),
    ),
  ];
  const { centre, size } = block;
  return [solid(STONE, block), ...moved(garden, ([x, y, z]) => [x + centre.x, y + size.y, z + centre.z])];
}

/** Everything that never moves, but for what is painted and the clear lip of the catch. */
export function buildingParts(pieces: Pieces): Part[] {
  const dimensions = dimensionsOf(pieces);
  const slotFloors = pieces.wall.map((action, slot) =>
    brick(
      SLOT_COLOURS[action],
      [slotX(dimensions, slot), 0, dimensions.wallZ + WALL.depth / 2],
      [WALL.slotWidth, 0.06, WALL.depth],
    ),
  );
  const lip = lipBlock(dimensions);
  const [, ...dividers] = catchBlocks(dimensions);
  return [
    solid(STONE, wallBlock(dimensions)),
    ...dividers.map((block) => solid(STONE, block)),
    solid(GILT, { centre: { ...lip.centre, y: WALL.rim }, size: { ...lip.size, y: 0.2 } }),
    ...slotFloors,
    ...terraceBlocks(pieces).flatMap(terrace),
    ...palace(dimensions),
  ];
}

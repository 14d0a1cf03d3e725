import { range } from "../../../../engine/lists.ts";
import {
  CELL,
  dimensionsOf,
  launchPoint,
  PAD_DEPTH,
  slotX,
  squareCentre,
  WALL,
} from "../../physics/dimensions.ts";
import { allSquares, columnOf, rowOf, zoneAt } from "../../rules/board.ts";
import { type Pieces, SIDES, type Square } from "../../rules/pieces.ts";
import { SIDE_NAMES, SLOT_NAMES } from "../../text/names.ts";
import { BOARD } from "../../text/screen.ts";
import { type EmblemName, EMBLEMS, sideEmblem, zoneEmblem } from "./emblems.ts";
import { DISPLAY_FONT, DOOR, NIGHT, SIDE_COLOURS, SLOT_COLOURS, STONE, STONE_SHADE } from "./palette.ts";
import { traceRoundedBox } from "./rounded-box.ts";

const PIXELS_A_CENTIMETRE = 24;
const GRASS = ["#4c8a4a", "#3f7a43"];
const PAVING = ["#cdbb94", "#bda980"];
const PAVED_ROWS = 3;
/** Not white, which is kept for the marks that are laid over it. */
const ZONE_EMBLEM = "#9580e8";

/** A canvas to paint on in centimetres. */
class Painting {
  readonly canvas = document.createElement("canvas");
  private readonly pen: CanvasRenderingContext2D | null;

  constructor(left: number, top: number, width: number, height: number) {
    this.canvas.width = width * PIXELS_A_CENTIMETRE;
    this.canvas.height = height * PIXELS_A_CENTIMETRE;
    this.pen = this.canvas.getContext("2d");
    this.pen?.scale(PIXELS_A_CENTIMETRE, PIXELS_A_CENTIMETRE);
    this.pen?.translate(-left, -top);
  }

  private at(colour: string, x: number, y: number, paint: (pen: CanvasRenderingContext2D) => void): void {
    if (!this.pen) return;
    this.pen.save();
    this.pen.translate(x, y);
    this.pen.fillStyle = colour;
    paint(this.pen);
    this.pen.restore();
  }

  tile(
    colour: string,
    x: number,
    y: number,
    width: number,
    height: number,
    corners: number | number[] = 0,
  ): void {
    this.at(colour, x, y, (pen) => {
      pen.beginPath();
      traceRoundedBox(pen, width, height, corners);
      pen.fill();
    });
  }

  /** Fades to a colour, from the origin out to a radius. */
  vignette(colour: string, radius: number): void {
    this.at(colour, 0, 0, (pen) => {
      const fade = pen.createRadialGradient(0, 0, radius / 5, 0, 0, radius * 0.8);
      fade.addColorStop(0, `${colour}00`);
      fade.addColorStop(1, colour);
      pen.fillStyle = fade;
      pen.fillRect(-2 * radius, -2 * radius, 4 * radius, 4 * radius);
    });
  }

  emblem(colour: string, x: number, y: number, name: EmblemName, size: number): void {
    this.at(colour, x - size / 2, y - size / 2, (pen) => {
      pen.scale(size / 24, size / 24);
      pen.fill(new Path2D(EMBLEMS[name]), "evenodd");
    });
  }

  words(colour: string, x: number, y: number, text: string, size: number, most = 100, angle = 0): void {
    this.at(colour, x, y, (pen) => {
      pen.rotate(angle);
      pen.scale(size / 20, size / 20);
      pen.font = `800 20px ${DISPLAY_FONT}`;
      pen.textAlign = "center";
      pen.textBaseline = "middle";
      pen.fillText(text, 0, 0, (most * 20) / size);
    });
  }
}

function paintSquare(painting: Painting, pieces: Pieces, square: Square): void {
  const { x, z } = squareCentre(pieces, square);
  const row = rowOf(pieces, square);
  const ground = row >= pieces.rows - PAVED_ROWS ? PAVING : GRASS;
  const inner = CELL - 0.14;
  painting.tile(ground[(row + columnOf(pieces, square)) % 2] ?? STONE, x, z, inner, inner, 0.12);
  for (const blade of range(ground === GRASS ? 14 : 0)) {
    const seed = square * 14 + blade;
    painting.tile(
      "#d6ff9c1c",
      x + Math.sin(seed * 12.9) * 1.7,
      z + Math.sin(seed * seed) * 1.6,
      0.09,
      0.4,
      0.05,
    );
  }
  const zone = zoneAt(pieces, square);
  const starter = pieces.figures.find(({ start }) => start === square);
  if (pieces.blocked.includes(square)) painting.tile(STONE_SHADE, x, z, CELL, CELL);
  else if (zone) {
    painting.tile(STONE, x, z, CELL, CELL);
    painting.tile("#2a1f57", x, z, CELL - 0.4, CELL - 0.4);
    painting.emblem(ZONE_EMBLEM, x, z, zoneEmblem(zone.name), 2.8);
  } else if (pieces.zones.some(({ doors }) => doors.includes(square))) {
    painting.tile(DOOR, x, z, inner, inner, 0.12);
    painting.emblem("#ffffff8c", x, z, "door", 2.4);
  } else if (starter) {
    painting.tile("#10241a66", x, z, 3.1, 3.1, 1.55);
    painting.emblem(SIDE_COLOURS[starter.side].main, x, z, sideEmblem(starter.side), 1.7);
  }
}

function paintPads(painting: Painting, pieces: Pieces, isSmall: boolean): void {
  const dimensions = dimensionsOf(pieces);
  for (const side of SIDES) {
    const { x, z } = launchPoint(dimensions, side, 0);
    const { main, dark } = SIDE_COLOURS[side];
    const width = dimensions.width / 2 - 1;
    painting.tile(main, x, z + 2.1, width, PAD_DEPTH - 2.4, 1.4);
    painting.tile(NIGHT, x, z + 2.1, width - 0.5, PAD_DEPTH - 2.9, 1.2);
    painting.tile(`${dark}77`, x, z + 2.1, width - 0.5, PAD_DEPTH - 2.9, 1.2);
    painting.tile(`${main}66`, x, z, dimensions.padReach * 2 + 2, 0.5, 0.25);
    if (isSmall) painting.emblem(main, x, z + 3.2, sideEmblem(side), 4);
    else painting.words(main, x, z + 4, SIDE_NAMES[side].toUpperCase(), 1.6, width - 2);
  }
}

/** The ground under the board, the pads and the wall. For a small screen, it has no words. */
export function paintFloor(pieces: Pieces, isSmall: boolean): HTMLCanvasElement {
  const dimensions = dimensionsOf(pieces);
  const { centre, size } = dimensions.ground;
  const painting = new Painting(-size.x / 2, centre.z - size.z / 2, size.x, size.z);
  painting.tile("#b8934a", 0, centre.z, size.x, size.z);
  painting.tile("#17343a", 0, centre.z, size.x - 0.6, size.z - 0.6);
  const courtyard = size.z / 2 - centre.z - dimensions.depth / 2;
  painting.tile(STONE_SHADE, 0, -(dimensions.depth + courtyard) / 2, size.x - 0.6, courtyard);
  painting.tile("#b8934a", 0, 0, dimensions.width + 0.7, dimensions.depth + 0.7);
  painting.tile("#1d3324", 0, 0, dimensions.width + 0.14, dimensions.depth + 0.14);
  for (const square of allSquares(pieces)) paintSquare(painting, pieces, square);
  paintPads(painting, pieces, isSmall);
  return painting.canvas;
}

/** The front of the Action Wall: an arch over each slot. For a small screen, words run up the arches, larger. */
export function paintWall(pieces: Pieces, isSmall: boolean): HTMLCanvasElement {
  const dimensions = dimensionsOf(pieces);
  const painting = new Painting(-dimensions.wallWidth / 2, -WALL.height, dimensions.wallWidth, WALL.height);
  painting.tile(STONE, 0, -WALL.height / 2, dimensions.wallWidth, WALL.height);
  painting.tile(STONE_SHADE, 0, -18.4, dimensions.wallWidth, 0.25);
  painting.words("#6b5226", 0, -19.9, BOARD.wall, isSmall ? 2.8 : 2.2, dimensions.wallWidth - 2);
  pieces.wall.forEach((action, slot) => {
    const x = slotX(dimensions, slot);
    painting.tile("#8d7040", x, -8.8, 5.8, 17.6, [2.9, 2.9, 0, 0]);
    painting.tile(SLOT_COLOURS[action], x, -8.65, 5.3, 17.3, [2.65, 2.65, 0, 0]);
    painting.emblem("#ffffff", x, isSmall ? -14.6 : -12.4, action, isSmall ? 3.8 : 4.2);
    if (isSmall) {
      painting.words("#ffffff", x + 0.2, -6.6, SLOT_NAMES[action], 3.6, 11.2, -Math.PI / 2);
    } else {
      painting.tile("#00000038", x, -7.2, 5.3, 2.8);
      painting.words("#ffffff", x, -7.1, SLOT_NAMES[action], 1.8, 4.9);
    }
  });
  return painting.canvas;
}

/** The planks that the board lies on. */
export function paintPlanks(): HTMLCanvasElement {
  const painting = new Painting(-20, -20, 40, 40);
  for (const plank of range(20)) {
    painting.tile(["#4d3120", "#452b1c", "#543623"][plank % 3] ?? NIGHT, 0, plank * 2 - 19, 40, 1.95);
  }
  for (const streak of range(500)) {
    painting.tile("#1c0e0626", Math.sin(streak * 7.3) * 20, Math.sin(streak * streak) * 20, 9, 0.05);
  }
  painting.vignette(NIGHT, 19.5);
  return painting.canvas;
}

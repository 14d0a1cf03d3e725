import { best } from "../../../../engine/lists.ts";
import type { Place, Station } from "../../rules/station.ts";
import { angleOf, type Point, pointOf, polar, radiusOf, roomWidth } from "./geometry.ts";

export interface TokenSpot extends Point {
  /** How wide the piece is drawn. */
  width: number;
}

/** How deep a room's floor is, below its name. */
const FLOOR_DEPTH = { outer: 58, inner: 48 };
/** What a mission's room keeps free at each end, for its number and the explosives. */
const END_MARGIN = 26;
const DEGREES = 180 / Math.PI;

function inRoom(station: Station, room: Place, crowd: number, widest: number): TokenSpot[] {
  const radius = radiusOf(station, room);
  const depth = room.level === "outer" ? FLOOR_DEPTH.outer : FLOOR_DEPTH.inner;
  const margin = room.kind === "control" || room.kind === "site" ? END_MARGIN : 0;
  const length = Math.max(depth, (roomWidth(station, room) * radius) / DEGREES - 2 * margin);
  const widthIn = (rows: number): number =>
    Math.min(widest, rows === 1 ? widest : depth / rows, length / Math.ceil(crowd / rows));
  const rows = best([1, 2], widthIn);
  const [width, columns] = [widthIn(rows), Math.ceil(crowd / rows)];
  return Array.from({ length: crowd }, (_, nth) => {
    const along = ((nth % columns) - (columns - 1) / 2) * width * 1.02;
    const rowRadius = radius + (Math.floor(nth / columns) - (rows - 1) / 2) * width;
    return { ...polar(rowRadius, angleOf(station, room) + (along / rowRadius) * DEGREES), width };
  });
}

/** Where pieces that share a place stand, clear of each other: in rows along a room, or in a ring round a space. */
export function tokenSpots(
  station: Station,
  place: Place,
  rotation: number,
  crowd: number,
  widest: number,
): TokenSpot[] {
  const centre = pointOf(station, place, rotation);
  if (crowd === 1) return [{ ...centre, width: widest }];
  if (station.rooms.includes(place)) return inRoom(station, place, crowd, widest);
  const width = widest * Math.min(1, Math.sqrt(2 / crowd));
  const radius = width / 2 / Math.sin(Math.PI / crowd);
  return Array.from({ length: crowd }, (_, nth) => {
    const offset = polar(radius, angleOf(station, place, rotation) + (360 * nth) / crowd);
    return { x: centre.x + offset.x, y: centre.y + offset.y, width };
  });
}

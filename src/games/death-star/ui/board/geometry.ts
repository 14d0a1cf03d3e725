import { best } from "../../../../engine/lists.ts";
import { isCorridor, type Place, type Station } from "../../rules/station.ts";

export interface Point {
  x: number;
  y: number;
}

/** The drawing is 1000 units across, about its middle. Each ring runs from one radius to another. */
export const SIZE = 1000;
export const RINGS = {
  rooms: { from: 398, to: 496 },
  outer: { from: 330, to: 394 },
  sites: { from: 216, to: 280 },
  inner: { from: 152, to: 212 },
  gantry: { from: 40, to: 150 },
};
const TERMINAL = 302;
const TOWER = 272;
const LEAST_TEXT_PIXELS = 12.1;

export const VIEW_BOX = `${-SIZE / 2} ${-SIZE / 2} ${SIZE} ${SIZE}`;

export type Ring = (typeof RINGS)["outer"];

/** Angles are in degrees, clockwise from the top. */
export function polar(radius: number, angle: number): Point {
  const radians = (angle * Math.PI) / 180;
  return { x: radius * Math.sin(radians), y: -radius * Math.cos(radians) };
}

export function middle({ from, to }: Ring): number {
  return (from + to) / 2;
}

export function angleOf(station: Station, place: Place, rotation = 0): number {
  if (place.kind === "gantry") return angleOf(station, station.foot(place.number, rotation));
  return (360 * place.index) / (place.level === "outer" ? station.outer : station.inner).length;
}

export function radiusOf(station: Station, place: Place): number {
  const { gantry } = RINGS;
  if (isCorridor(place)) return middle(place.level === "outer" ? RINGS.outer : RINGS.inner);
  switch (place.kind) {
    case "panel":
      return 0;
    case "gantry":
      return gantry.to - ((place.index + 0.5) * (gantry.to - gantry.from)) / station.pieces.gantryLength;
    case "terminal":
      return TERMINAL;
    case "tower":
      return TOWER;
    default:
      return place.kind === "site" ? RINGS.sites.from + 16 : RINGS.rooms.from + 25;
  }
}

export function pointOf(station: Station, place: Place, rotation = 0): Point {
  return polar(radiusOf(station, place), angleOf(station, place, rotation));
}

export function nearestPlace(station: Station, { x, y }: Point, rotation: number): Place {
  return best(station.places, (place) => {
    const point = pointOf(station, place, rotation);
    return -Math.hypot(point.x - x, point.y - y);
  });
}

export function arc(radius: number, from: number, to: number, start = "M"): string {
  const [a, b] = [polar(radius, from), polar(radius, to)];
  return `${start}${a.x} ${a.y}A${radius} ${radius} 0 0 ${Number(to > from)} ${b.x} ${b.y}`;
}

export function sector(ring: Ring, angle: number, width: number): string {
  const [left, right] = [angle - width / 2, angle + width / 2];
  return `${arc(ring.to, left, right)}${arc(ring.from, right, left, "L")}Z`;
}

/** How many degrees a room can take up without touching a neighbour on its ring. */
export function roomWidth(station: Station, room: Place): number {
  const others = [...station.rooms, ...(room.level === "inner" ? station.towers : [])].filter(
    (other) => other !== room && (other.level === room.level || other.kind === "tower"),
  );
  const gaps = others.map((other) => {
    const apart = Math.abs(angleOf(station, other) - angleOf(station, room));
    return Math.min(apart, 360 - apart);
  });
  return Math.max(4, Math.min(room.level === "inner" ? 32 : 27, ...gaps.map((gap) => gap - 1.5)));
}

/** How many units of the drawing text needs, to be readable on a board that is this many pixels across. */
export function leastText(pixels: number): number {
  return Math.ceil((LEAST_TEXT_PIXELS * SIZE) / pixels);
}

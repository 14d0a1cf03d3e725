// The markings of the planet and the station, as paths on a globe of radius 50. The seed keeps them the same.
import { quickChance } from "../../../../engine/chance.ts";
import { range, sum } from "../../../../engine/lists.ts";

const chance = quickChance(11);
const COAST_POINTS = 64;

const between = (least: number, most: number): number => least + chance.fraction() * (most - least);
const point = (x: number, y: number): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** A ragged outline: a circle with waves of several lengths laid over it. */
function island([x, y, radius]: [number, number, number]): string {
  const waves = [2, 3, 5, 8, 13, 21].map((count) => ({ count, phase: between(0, 2 * Math.PI) }));
  const coast = range(COAST_POINTS).map((step) => {
    const angle = (2 * Math.PI * step) / COAST_POINTS;
    const swell = sum(waves.map(({ count, phase }) => (0.5 * Math.sin(count * angle + phase)) / count));
    return point(x + radius * (1 + swell) * Math.cos(angle), y + radius * (1 + swell) * Math.sin(angle));
  });
  return `M${coast.join("L")}Z`;
}

/** A place on the line of latitude that meets the edge at height `y`. `across` runs from -1 to 1. */
function onLatitude(y: number, across: number): string {
  const halfWidth = Math.sqrt(50 ** 2 - y ** 2);
  return point(across * halfWidth, y + (halfWidth / 10) * (1 - across ** 2));
}

function alongLatitude(y: number, from: number, to: number): string {
  return range(7)
    .map((step) => onLatitude(y, from + ((to - from) * step) / 6))
    .join("L");
}

function cloud(): string {
  const [x, y, length] = [between(-58, 36), between(-46, 44), between(12, 32)];
  const rise = -length / 6;
  return `M${point(x, y)}q${point(length / 2, between(3, 5))} ${point(length, rise)}q${point(-length / 2, 1 - rise)} ${point(-length, -rise)}Z`;
}

const LAND: [x: number, y: number, radius: number][] = [
  [-23, -16, 17],
  [19, 15, 18],
  [20, -31, 9],
  [-22, 28, 8],
  [43, -10, 5],
  [2, -10, 3],
  [-41, 14, 3],
];

export const CONTINENTS = LAND.map(island).join("");
export const HIGHLANDS = LAND.map(([x, y, radius]) => island([x, y, radius * 0.42])).join("");
export const CLOUDS = range(30).map(cloud).join("");

const DECKS = range(16).map((deck) => -45 + deck * 6);

export const HULL_LINES = DECKS.map((y) => `M${alongLatitude(y, -1, 1)}`).join("");
export const HULL_PLATES = DECKS.flatMap((y) =>
  range(5).map((plate) => {
    const from = -1 + plate * 0.4 + between(0, 0.15);
    return `M${alongLatitude(y + 3, from, from + between(0.08, 0.24))}`;
  }),
).join("");
export const WINDOWS = range(140)
  .map(() => `M${onLatitude(chance.pick(DECKS) + 3, between(-1, 1))}h0.4`)
  .join("");

import { expect, test } from "vitest";
import { quickChance } from "../../../../engine/chance.ts";
import { range } from "../../../../engine/lists.ts";
import { edition } from "../../rules/position.testkit.ts";
import { stationOf } from "../../rules/station.ts";
import { leastText, pointOf, RINGS } from "./geometry.ts";
import { overlaps, placeTags } from "./place-tags.ts";
import { roomLabel } from "./room-label.ts";
import { spreadOut } from "./spread-out.ts";
import { tokenSpots } from "./token-spots.ts";
import { isOnShow, zoomedTo } from "./zoom.ts";

const station = stationOf(edition.pieces);
const SIDES = [208, 230, 283, 346, 542, 930];
const pairs = (list) => list.flatMap((a, index) => list.slice(index + 1).map((b) => [a, b]));

test.each(SIDES)("on a board of %i px, up to 16 pins lie inside it and never overlap", (side) => {
  const chance = quickChance(side);
  for (const count of range(80).map((n) => 1 + (n % 16))) {
    const spots = range(count).map(() => pointOf(station, chance.pick(station.places)));
    const pins = spreadOut(
      spots.map(({ x, y }) => ({ x: (x / 1000 + 0.5) * side, y: (y / 1000 + 0.5) * side })),
      side,
      44,
    );
    const gaps = pairs(pins).map(([a, b]) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)));
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(44);
    expect(Math.min(...pins.flatMap(({ x, y }) => [x, y, side - x, side - y]))).toBeGreaterThanOrEqual(22);
  }
});

test("a pin with room stays on its spot", () => {
  const spots = [
    { x: 50, y: 50 },
    { x: 150, y: 60 },
  ];
  expect(spreadOut(spots, 283, 44)).toEqual(spots);
});

test.each(SIDES)(
  "on a board of %i px, zooming in on any place offers it, among few enough to fit",
  (side) => {
    for (const place of station.places) {
      const viewport = zoomedTo(pointOf(station, place), side, 44);
      const offered = station.places.filter((each) => isOnShow(pointOf(station, each), viewport));
      expect(offered).toContain(place);
      expect(offered.length).toBeLessThan(Math.floor(side / 45) ** 2);
    }
  },
);

test.each(SIDES)("on a board of %i px, a room's name is 12 px or more, or is left out", (side) => {
  const labels = station.rooms.map((room) => roomLabel(station, room, leastText(side)));
  for (const { size } of labels) expect((size * side) / 1000).toBeGreaterThanOrEqual(12);
  const written = labels.map(({ text }) => text).filter(Boolean);
  expect(new Set(written).size).toBe(written.length);
});

test("a small phone names every room of the outer missions, and a laptop every room", () => {
  const unnamed = (rooms, side) => rooms.filter((room) => !roomLabel(station, room, leastText(side)).text);
  expect(
    unnamed(
      station.rooms.filter(({ kind }) => kind === "control"),
      252,
    ),
  ).toEqual([]);
  expect(unnamed(station.rooms, 542)).toEqual([]);
});

test("pieces that share a place keep clear of each other", () => {
  for (const place of station.places) {
    for (const crowd of [2, 3, 6, 13]) {
      const clearances = pairs(tokenSpots(station, place, 0, crowd, 54)).map(
        ([a, b]) => Math.hypot(a.x - b.x, a.y - b.y) / a.width,
      );
      expect(Math.min(...clearances)).toBeGreaterThan(0.97);
    }
  }
});

test("pieces in an outer room keep clear of its name", () => {
  const room = station.room("repair");
  const nameStarts = RINGS.rooms.to - 9 - roomLabel(station, room, leastText(542)).size;
  for (const crowd of range(13)) {
    for (const { x, y, width } of tokenSpots(station, room, 0, crowd + 1, 54))
      expect(Math.hypot(x, y) + width / 2).toBeLessThanOrEqual(nameStarts);
  }
});

test.each(SIDES)("on a board of %i px, tags lie inside it and cover no pin and no other tag", (side) => {
  const chance = quickChance(side);
  for (const count of range(40).map((n) => 1 + (n % 10))) {
    const spots = range(count).map(() => pointOf(station, chance.pick(station.places)));
    const pixels = spots.map(({ x, y }) => ({ x: (x / 1000 + 0.5) * side, y: (y / 1000 + 0.5) * side }));
    const pins = spreadOut(pixels, side, 44).map(({ x, y }) => ({
      left: x - 22,
      top: y - 22,
      width: 44,
      height: 44,
    }));
    const wanted = pins.map((pin) => ({ pin, size: { width: 70, height: 32 }, isImportant: false }));
    const tags = placeTags(wanted, side, []).filter(Boolean);
    // Ten pins can fill a small board, but two always leave room for their tags.
    if (count <= 2) expect(tags).toHaveLength(count);
    expect(pairs(tags).filter(([a, b]) => overlaps(a, b))).toEqual([]);
    expect(tags.filter((tag) => pins.some((pin) => overlaps(tag, pin)))).toEqual([]);
    expect(
      tags.filter(({ left, top }) => Math.min(left, top, side - left - 70, side - top - 32) < 0),
    ).toEqual([]);
  }
});

test("where only one tag has room, the important one gets it", () => {
  const size = { width: 60, height: 100 };
  const tags = [0, 50].map((top) => ({
    pin: { left: 0, top, width: 40, height: 40 },
    size,
    isImportant: top > 0,
  }));
  expect(placeTags(tags, 100, []).map(Boolean)).toEqual([false, true]);
});

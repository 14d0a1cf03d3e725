import { expect, test } from "vitest";
import { edition } from "../rules/position.testkit.ts";
import { stationOf } from "../rules/station.ts";
import { timetableOf } from "./travel.ts";

const timetable = timetableOf(stationOf(edition.pieces));
const between = (from, to) => [timetable.indexOf(to), timetable.indexOf(from)];

test("a room takes one turn from its door, unless the die shows the Stormtrooper", () => {
  expect(timetable.rebel(0, 0).turnsTo(...between("outer-10", "shields"))).toBeCloseTo(6 / 5);
});

test("a space needs an exact roll, and a room does not", () => {
  const travel = timetable.rebel(0, 0);
  expect(travel.oddsOfLanding(...between("outer-9", "outer-10"))).toBeCloseTo(1 / 6);
  expect(travel.oddsOfLanding(...between("outer-9", "shields"))).toBeCloseTo(4 / 6);
});

test("the way up is shortest with the key of the nearest tower, and there is none without a key", () => {
  const [red, blue, none] = [1, 2, 0].map((colours) =>
    timetable.rebel(0, colours).turnsTo(...between("outer-1", "power-1")),
  );
  expect(red).toBeLessThan(3);
  expect(blue).toBeGreaterThan(red + 3);
  expect(none).toBe(30);
});

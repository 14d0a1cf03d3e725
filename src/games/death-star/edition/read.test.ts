import { expect, test } from "vitest";
import { builtInEdition } from "../../../editions/folder.ts";
import { readEdition } from "./read.ts";
import { walks } from "../rules/movement.ts";
import { deckOf } from "../rules/pieces.ts";
import { stationOf } from "../rules/station.ts";

const files = builtInEdition("death-star");
const { pieces, lines } = readEdition(files);

test("the built-in edition has the printed counts, two wild keys and over 120 lines", () => {
  const wilds = deckOf(pieces.dataCards.filter(({ mark }) => mark === "wild"));
  const counts = [pieces.missions, deckOf(pieces.dataCards), deckOf(pieces.forceCards), wilds];
  expect(counts.map(({ length }) => length)).toEqual([6, 50, 24, 2]);
  expect(new Set(lines.map(({ text }) => text)).size).toBeGreaterThan(120);
});

test("no card or line of ours moves a Rebel anticlockwise", () => {
  const halves = [
    ...pieces.dataCards.flatMap(({ outer, inner }) => [outer, inner ?? outer]),
    ...pieces.forceCards.flatMap(({ light, dark }) => [light, dark]),
  ];
  const backwards = [...halves, ...lines].filter(({ effects }) =>
    effects.some(({ type }) => type === "move-back"),
  );
  expect(backwards).toEqual([]);
});

test("every mission is different, and its outer and inner routes are as long as any other's", () => {
  const station = stationOf(pieces);
  const walker = {
    rotation: 0,
    eitherWay: false,
    mayEnter: ({ kind }) => kind !== "tower" && kind !== "gantry",
  };
  const steps = (from, to) => walks(station, station.place(from), 24, walker).get(to).length - 1;
  const lengths = pieces.missions.map(({ rooms: [a, b, c, d, e] }) =>
    [steps("repair", a) + steps(a, b) + steps(b, c), steps(d, e)].join(),
  );
  expect(new Set(lengths).size).toBe(1);
  expect(new Set(pieces.missions.map(({ rooms }) => rooms.slice(0, 3).join())).size).toBe(6);
});

test.each([
  ["edition.yaml", "door: 38", "door: 50", "there is no space 50"],
  ["edition.yaml", "kind: repair", "kind: control", 'exactly one room of kind "repair"'],
  ["edition.yaml", "id: laser", "id: panel", "taken by the board itself"],
  ["edition.yaml", "door: 38", "door: 34", 'outer door "34" is used twice'],
  [
    "missions.csv",
    "Blackout,tractor",
    "Blackout,power-6",
    'row 2, first: There is no control room "power-6"',
  ],
  ["missions.csv", "red,blue", "red,pink", 'second key: There is no colour "pink"'],
  ["edition.yaml", /\bdata,/g, "blank,", "nobody could draw a key"],
  ["data-cards.csv", "key,red", "key,blue", "missions.csv, row 2, first key: No Data Card is a red key."],
  [
    "data-cards.csv",
    "memory,sun",
    "memory,star",
    'mark: There is no symbol "star". Use sun, moon, comet or orbit',
  ],
  ["data-cards.csv", ",roll again,", ",draw 1 card,", "could draw itself for ever"],
  ["data-cards.csv", ",may move 5", ",may move 50", "at most 12 steps"],
  ["force-cards.csv", ",may move 4", ",fly", '"fly" is not a known phrase'],
  ["tape.csv", "send trooper to docking", "send trooper to canteen", 'effect: There is no room "canteen"'],
  ["tape.csv", /^alarm,/gm, "address,", 'needs a line of kind "alarm"'],
])("%s with %s changed to %s is refused", (file, from, to, message) => {
  expect(() => readEdition({ ...files, [file]: files[file].replace(from, to) })).toThrow(message);
});

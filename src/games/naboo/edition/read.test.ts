import { expect, test } from "vitest";
import { builtInEdition } from "../../../editions/folder.ts";
import { loadGame } from "../../../engine/load.ts";
import { simulate } from "../../../lab/simulate.ts";
import { naboo } from "../index.ts";
import { readEdition } from "./read.ts";

const FILES = builtInEdition("naboo");
const edited = (file, from, to) => ({ ...FILES, [file]: FILES[file].replace(from, to) });

test("the built-in edition has the printed dice, zones and armies", () => {
  const { die, zones, wall, figures } = readEdition(FILES);
  expect(die).toEqual([2, 3, 3, 4, 4, "force"]);
  expect([zones.length, wall.length]).toEqual([3, 5]);
  expect([0, 1].map((side) => figures.filter((figure) => figure.side === side).length)).toEqual([10, 10]);
});

test.each([
  [
    "edition.yaml",
    "columns: 11",
    "columns: 400",
    "board.columns: 400 does not fit here. Write a whole number from 7 to 17.",
  ],
  [
    "edition.yaml",
    "square: f12",
    "square: z9",
    'zones.square: The board has no square "z9". Write one from a1 to k12.',
  ],
  ["edition.yaml", "escape, ", "", 'No slot gives "escape".'],
  ["edition.yaml", "[2, 3, 3, 4, 4, force]", "[3, 3, 3, 3, 3, 3]", "would tie for ever"],
  ["edition.yaml", "[e11, f11, g11]", "[f9]", "zones.doors: No figure can walk to the Palace Throne."],
  ["figures.csv", "b3", "d3", 'row 3, start: The square "d3" is used twice'],
  ["figures.csv", "Pilot", "Queen", 'name: The name "Queen" is used twice.'],
  ["figures.csv", "rider", "tank", 'row 8, model: "tank" does not fit here. Use'],
  ["figures.csv", /,2$/gm, ",1", "a figure for each of its two commanders"],
  ["figures.csv", /^federation.*$/gm, "", "Trade Federation has 0 figures. Give it from 3"],
])("%s with %s changed to %s is refused", (file, from, to, message) => {
  expect(() => readEdition(edited(file, from, to))).toThrow(message);
});

test("a sheet saved by a spreadsheet reads the same", () => {
  const saved = `\uFEFF${FILES["figures.csv"].replaceAll(",", ";").replaceAll("\n", "\r\n").replace("d3", "D3")}`;
  expect(readEdition({ ...FILES, "figures.csv": saved })).toEqual(readEdition(FILES));
});

test("bots finish games on a board of another size, with another wall", async () => {
  const manifest = FILES["edition.yaml"]
    .replace("columns: 11", "columns: 17")
    .replace("rows: 12", "rows: 17")
    .replace(/wall: .*/, "wall: [escape, move, launch]");
  const loaded = await loadGame(naboo, { ...FILES, "edition.yaml": manifest }, 2);
  expect(simulate({ loaded, games: 2, seed: 1, bots: ["medium"] }).finished).toBe(2);
});

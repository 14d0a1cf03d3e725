import { expect, test } from "vitest";
import { quickChance } from "../../../engine/chance.ts";
import { range } from "../../../engine/lists.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { edition } from "../rules/position.testkit.ts";
import { CUE_KINDS, speakingTime } from "../tape/cue.ts";
import { boxPlan } from "../tape/schedule.ts";
import { writeTape } from "../tape/write.ts";
import { REMARKS } from "../text/vader/remarks.ts";
import { fill, HeardLines, wordingListsFor, wordingsOf } from "./lines.ts";
import { linesOfThreeGames } from "./repeats.testkit.ts";
import { rewordedTape } from "./reworded-tape.ts";

const { pieces } = edition;
const lists = CUE_KINDS.flatMap((kind) => wordingListsFor(kind).map((lines) => ({ kind, lines })));
const onScreen = edition.lines.filter(({ use }) => use !== "box");

test("there are at least 500 lines, all different and short enough for a phone's caption", () => {
  const all = [...lists.flatMap(({ lines }) => lines), ...Object.values(REMARKS).flat()];
  expect(new Set(all).size).toBe(all.length);
  expect(all.length).toBeGreaterThanOrEqual(500);
  expect(all.length).toBeLessThanOrEqual(LIMITS.heardLines);
  expect(all.filter((line) => line.length > 90)).toEqual([]);
});

test("every line of the built-in tape has wordings, and shares them only with the same order", () => {
  const listed = lists.map(({ kind, lines }) =>
    onScreen.filter((line) => line.kind === kind && lines.includes(line.text)),
  );
  expect(listed.flat()).toHaveLength(onScreen.length);
  for (const same of listed)
    expect(new Set(same.map(({ who, effects }) => JSON.stringify([who, effects]))).size).toBe(1);
});

test("the wordings of an order name as many rooms as each other", () => {
  for (const { lines } of lists)
    expect(new Set(lines.map((line) => line.split("{room}").length)).size, lines[0]).toBe(1);
});

test("every topic has a remark that needs no count", () => {
  for (const lines of Object.values(REMARKS))
    expect(lines.some((line) => !line.includes("{count}"))).toBe(true);
});

test("a wording keeps the order's rooms in their order", () => {
  const text = "Commander, troops to Laser Control, then Docking Bay.";
  const { lines, blanks } = wordingsOf({ kind: "patrol", text }, pieces);
  for (const line of lines) expect(fill(line, blanks)).toMatch(/Laser Control.*Docking Bay/);
});

test("a name stays text, even one that looks like a blank", () => {
  expect(fill("{name} robs {other}.", { name: "{other} $& <b>", other: "Ben" })).toBe(
    "{other} $& <b> robs Ben.",
  );
});

test("unheard lines come first, then the one heard longest ago", () => {
  const heard = new HeardLines(["b"]);
  const chosen = range(5).map((seed) => heard.choose({ lines: ["a", "b", "c", "{name}"], blanks: {} }, seed));
  expect(chosen.slice(0, 2).sort()).toEqual(["a", "c"]);
  expect(chosen.slice(2)).toEqual(["b", ...chosen.slice(0, 2)]);
});

test("lines that the club heard on another device are not taken for new ones", () => {
  const heard = new HeardLines(["a"]);
  const choose = () => heard.choose({ lines: ["a", "b", "c", "d"], blanks: {} }, 1);
  heard.adopt(["b", "c"]);
  expect(choose()).toBe("d");
  heard.adopt(["b", "c"]);
  expect(range(4).map(choose)).toEqual(["a", "b", "c", "d"]);
});

test("Tape only gets new words for the same cues, and an introduction timed to them", () => {
  const chance = quickChance(1);
  const tape = writeTape(pieces, edition.lines, boxPlan(30), chance);
  const heard = new HeardLines();
  const [first, second] = range(2).map(() => rewordedTape(tape, pieces, heard, chance));
  const withoutWords = (cues) => cues.slice(3).map((cue) => ({ ...cue, text: "" }));
  expect(withoutWords(second)).toEqual(withoutWords(tape));
  for (const index of range(3)) {
    expect(second[index].text).not.toBe(first[index].text);
    expect(second[index + 1].at - second[index].at).toBe(speakingTime(second[index].text));
  }
});

test("under 10% of a group's second game is repeats, and under 25% of its third", async () => {
  const games = await linesOfThreeGames("race", 3, "repeats");
  const [, second, third] = games.map((lines) => {
    const spoken = lines.filter(({ text }) => text !== "");
    expect(spoken.length).toBeGreaterThan(40);
    return spoken.filter(({ isRepeat }) => isRepeat).length / spoken.length;
  });
  expect(second).toBeLessThan(0.1);
  expect(third).toBeLessThan(0.25);
});

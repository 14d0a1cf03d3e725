import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { dailyScores } from "../../games/naboo/ui/range/daily-shots.ts";
import { FakeStorage } from "../../widgets/storage.testkit.ts";
import { dailyResults, openRungs, recallProgress, recordResult, rememberTry } from "./progress.ts";

const RUNGS = [{ id: "a" }, { id: "b" }, { id: "c" }];
const WON = { ending: "won", rounds: 9 };
const LOST = { ending: "lost", rounds: 12 };

beforeEach(() => {
  vi.stubGlobal("localStorage", new FakeStorage());
});
afterEach(() => {
  vi.unstubAllGlobals();
});

const rung = (id, table = "t") => ({ solo: { kind: "rung", rung: id }, table });
const daily = (date, table = "t") => ({ solo: { kind: "daily", date }, table });
const open = (game = "avatar") => openRungs(RUNGS, recallProgress(game));

test("only a win opens the next rung, of that game alone, and a later loss takes nothing away", () => {
  for (const result of [LOST, { ending: "resigned" }]) recordResult("avatar", rung("a"), result);
  expect(open()).toBe(1);
  for (const result of [WON, LOST]) recordResult("avatar", rung("a"), result);
  expect([open(), open("naboo")]).toEqual([2, 1]);
  recordResult("avatar", rung("c"), WON);
  expect(open()).toBe(3);
});

test("the first finished try of a date is its result", () => {
  recordResult("avatar", daily("2027-01-01", "first"), LOST);
  recordResult("avatar", daily("2027-01-01", "second"), WON);
  expect([...recallProgress("avatar").days]).toEqual([["2027-01-01", { ...LOST, table: "first" }]]);
});

test("looking at an old try's ending does not forget the try that is under way", () => {
  rememberTry("avatar", rung("a", "new"));
  recordResult("avatar", rung("a", "old"), LOST);
  expect(recallProgress("avatar").tries).toEqual([rung("a", "new")]);
  recordResult("avatar", rung("a", "new"), LOST);
  expect(recallProgress("avatar").tries).toEqual([]);
});

test("a damaged entry is passed over, and the others are kept", () => {
  recordResult("avatar", daily("2027-01-01"), WON);
  localStorage.setItem("gamenight.1.alone.avatar.day.2027-01-02", "{");
  expect([...recallProgress("avatar").days.keys()]).toEqual(["2027-01-01"]);
});

test("where storage is blocked, a finished game still has its result", () => {
  vi.stubGlobal("localStorage", undefined);
  const result = { ...WON, table: "t" };
  expect(dailyResults("avatar").keepFirst("2027-01-01", result)).toEqual({ first: result, run: 1 });
});

test("what a browser stored in the first format opens whole", () => {
  Object.assign(localStorage, JSON.parse(readFileSync("fixtures/alone-1/storage.json", "utf8")));
  expect(recallProgress("avatar")).toEqual({
    beaten: ["sightseer"],
    days: new Map([["2027-01-01", { ending: "lost", rounds: 13, table: expect.any(String) }]]),
    tries: [rung("sightseer", expect.any(String))],
  });
  expect(dailyScores.all()).toEqual(new Map([["2027-01-01", Array(10).fill(false)]]));
});

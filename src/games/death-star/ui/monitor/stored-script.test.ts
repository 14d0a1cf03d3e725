import { afterEach, expect, test, vi } from "vitest";
import { loadHeard, loadScript, saveScript } from "./stored-script.ts";

const HEARD = "gamenight.1.death-star.heard.1";
const SCRIPTS = "gamenight.1.death-star.scripts.1";

/** As format 1 was first written. Whatever later formats there are, this must still open. */
const FORMAT_1 = {
  [HEARD]: '["Do come in, {name}. Mind the bars."]',
  [SCRIPTS]: `[{"game":"first","state":{"reached":{"seq":9,"events":2},"made":[{"topic":"arrested","turns":4}],
    "said":{"9 detained 0 ":"Do come in, Ana. Mind the bars."},"tally":{"address":null,"hasGaps":false,"seats":[
    {"arrests":1,"explosivesFound":0,"thefts":0,"duelsLost":0,"addressesIgnored":0,"robbedBy":null,"hasTrailed":false}]}}}]`,
};

function storing(items) {
  const stored = new Map(Object.entries(items));
  vi.stubGlobal("localStorage", { getItem: (key) => stored.get(key), setItem: stored.set.bind(stored) });
}

afterEach(() => vi.unstubAllGlobals());

test("format 1 opens", () => {
  storing(FORMAT_1);
  const script = loadScript("first", 1);
  expect(script.heard.lines).toEqual(["Do come in, {name}. Mind the bars."]);
  expect(script.state.tally.seats[0].arrests).toBe(1);
  expect(script.lineFor({ type: "detained", seat: 0, seq: 9 }).text).toBe("Do come in, Ana. Mind the bars.");
});

test("the next game starts with no counts, but knows what was heard", () => {
  storing({});
  const first = loadScript("first", 2);
  first.state.tally.seats[0].arrests = 3;
  first.heard.choose({ lines: ["Hush."], blanks: {} }, 1);
  saveScript("first", first);
  expect(loadScript("first", 2).state).toEqual(first.state);
  expect(loadScript("second", 2)).toMatchObject({ state: { tally: { seats: [{ arrests: 0 }, {}] } } });
  expect(loadHeard().lines).toEqual(["Hush."]);
});

test("what cannot be read is started afresh", () => {
  storing({ [HEARD]: "[1", [SCRIPTS]: '[{"game":"first"}]' });
  expect(loadScript("first", 2)).toMatchObject({ heard: { lines: [] }, state: { reached: null } });
});

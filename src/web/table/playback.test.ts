import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Playback } from "./playback.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A game whose view counts the events so far. Step `seq` has two, each shown for a second. */
const eventsOf = (seq) => [1, 2].map((place) => ({ type: `${seq}.${place}`, seq, showFor: 1000 }));
const step = (seq, since = seq - 1) => ({
  seq,
  since,
  view: { seen: seq * 2 },
  events: eventsOf(seq),
  notices: [],
  waitingOn: [],
  outcome: null,
});

function started(first = step(1), longestLag = 60_000) {
  const playback = new Playback(({ seen }) => ({ seen: seen + 1 }), longestLag);
  playback.jumpTo(first);
  return { playback, shown: () => playback.displayed.get() };
}

const types = ({ past }) => past.map(({ type }) => type);

test("events are shown one at a time, each over the view before it", () => {
  const { playback, shown } = started();
  playback.play(step(2));
  expect(shown()).toMatchObject({ view: { seen: 2 }, event: { type: "2.1" }, seq: 1, isCaughtUp: false });
  vi.advanceTimersByTime(1000);
  expect(shown()).toMatchObject({ view: { seen: 3 }, event: { type: "2.2" } });
  vi.advanceTimersByTime(1000);
  expect(shown()).toMatchObject({ view: { seen: 4 }, event: null, seq: 2, isCaughtUp: true });
});

test("a screen that has fallen behind hurries", () => {
  const { playback, shown } = started(step(1), 1000);
  playback.play(step(2));
  expect(shown().event.showFor).toBe(500);
});

test("skipping goes to the end, and loses and doubles no event", () => {
  const { playback, shown } = started();
  playback.play(step(2));
  playback.play(step(3));
  playback.catchUp();
  vi.runAllTimers();
  expect(types(shown())).toEqual(["1.1", "1.2", "2.1", "2.2", "3.1", "3.2"]);
  expect(shown()).toMatchObject({ view: { seen: 6 }, isCaughtUp: true, hasGaps: false });
});

test("skipping one event goes on with the next", () => {
  const { playback, shown } = started();
  playback.play(step(2));
  playback.skipEvent();
  vi.advanceTimersByTime(999);
  expect(shown()).toMatchObject({ view: { seen: 3 }, event: { type: "2.2" } });
});

test("an event that is left out takes no time", () => {
  const playback = new Playback(
    (view) => view,
    60_000,
    ({ type }) => type === "2.1",
  );
  playback.jumpTo(step(1));
  playback.play(step(2));
  expect(playback.displayed.get().event.type).toBe("2.2");
});

test("the log has gaps after a reload, a long absence or a long game", () => {
  expect(started(step(5)).shown().hasGaps).toBe(true);
  const away = started();
  away.playback.catchUp(step(5));
  expect(away.shown().hasGaps).toBe(true);
  const long = started();
  for (let seq = 2; seq <= 301; seq++) long.playback.catchUp(step(seq));
  expect(long.shown().hasGaps).toBe(true);
});

test("the whole log fills the gaps, and gives away nothing that is still to be shown", () => {
  const { playback, shown } = started(step(2));
  playback.play(step(3));
  playback.fillGaps({ seq: 3, events: [1, 2, 3].flatMap(eventsOf), notices: [] });
  expect(types(shown())).toEqual(["1.1", "1.2", "2.1", "2.2"]);
  vi.runAllTimers();
  expect(types(shown())).toEqual(["1.1", "1.2", "2.1", "2.2", "3.1", "3.2"]);
  expect(shown().hasGaps).toBe(false);
});

test("a move that is taken back leaves the log at once, whether it has been shown or is still waiting", () => {
  const playback = new Playback((view) => view, 5000);
  const stepOf = (seq, rest) => ({
    seq,
    view: { seq },
    events: [{ type: "did", seq, showFor: 1000 }],
    notices: [],
    waitingOn: [],
    outcome: null,
    ...rest,
  });
  playback.jumpTo(stepOf(1));
  for (const seq of [2, 3, 4]) playback.play(stepOf(seq));
  playback.play(stepOf(5, { events: [], undone: [4] }));
  playback.play(stepOf(6, { events: [], undone: [3] }));
  expect(playback.displayed.get()).toMatchObject({
    view: { seq: 6 },
    event: null,
    past: [{ seq: 1 }, { seq: 2 }],
  });
});

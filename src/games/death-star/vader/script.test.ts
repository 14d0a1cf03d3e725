import { describe, expect, test } from "vitest";
import { range } from "../../../engine/lists.ts";
import { edition, planted, position } from "../rules/position.testkit.ts";
import { stationOf } from "../rules/station.ts";
import { viewAfter } from "../rules/view.ts";
import { HeardLines } from "./lines.ts";
import { stallingSeat } from "./occasions.ts";
import { newScriptState, Script } from "./script.ts";

const { pieces } = edition;
const players = ["Ana", "Ben", "Cy"].map((name) => ({ name, bot: false }));
const context = { pieces, players };

const tape = (kind, text, seat = null) => ({ type: "aired", kind, text, seat, symbol: null });
const START = tape("start", "Go.");
const ESCAPE = tape("escape", "Find me a new jailer.");
const ADDRESS = tape("address", "Who is using the Force on my station? Answer me.", 1);
const ROUND = range(3).map((seat) => ({ type: "turn-began", seat, detained: false }));
const arrest = (seat) => ({ type: "detained", seat });
const plant = (seat, explosive) => ({ type: "planted", seat, explosive, place: "laser" });
const found = (seat, replant = true) => ({
  type: "explosive-found",
  seat,
  explosive: 0,
  place: "laser",
  replant,
});
const took = (seat, from) => ({ type: "took", seat, from, card: "Red Key" });
const duel = (winner) => ({ type: "duel-fought", pupil: 2, rebel: 0, moves: ["force", "dodge"], winner });

/** A screen that has followed a game from `opening`. Each event is a step of its own. */
function screen(setup = {}, opening = START, lastWinners = []) {
  const game = position(setup);
  const self = {
    script: new Script(newScriptState(3), new HeardLines()),
    view: game.rules.view(game.state, null),
    past: [],
    seq: 0,
    show(...events) {
      for (const each of events) {
        const event = { ...each, seq: ++self.seq };
        self.view = viewAfter(self.view, event, pieces);
        self.script.follow(self.past, event, self.view, { ...context, lastWinners });
        self.past.push(event);
      }
      return self;
    },
    /** Makes the waiting remark, and lets some rounds go by. */
    remark(rounds = 5) {
      const hasOne = self.script.waiting !== null;
      self.script.remark(self.view, context);
      self.view = { ...self.view, turns: self.view.turns + rounds * 3 };
      return hasOne ? self.script.live : null;
    },
    reload(eventsSent) {
      self.script = new Script(JSON.parse(JSON.stringify(self.script.state)), self.script.heard);
      self.past = self.past.slice(-eventsSent);
      self.script.follow(self.past, null, self.view, context);
      return self;
    },
  };
  return self.show(opening);
}

test("he greets a club's last winner once, and early", () => {
  const game = screen({}, START, [1]);
  expect(game.show(ROUND[0]).remark(0)).toBeNull();
  expect(game.show(ROUND[1]).remark(0)).toMatchObject({
    topic: "champion",
    text: expect.stringContaining("Ben"),
  });
  expect(game.show(...ROUND).remark(0)).toBeNull();
  const late = screen({}, START, [1]);
  late.remark(5);
  expect(late.show(...ROUND).remark()).toBeNull();
});

describe("remarks", () => {
  const ahead = { seats: [{ planted: planted(2) }] };
  test.each([
    ["arrested", "Ben", {}, [arrest(1)]],
    ["arrestedAgain", "Ben", {}, [arrest(1), arrest(0), arrest(1)]],
    ["arrestedOften", "Ben", {}, [arrest(1), arrest(1), arrest(1)]],
    ["found", "Ana", {}, [found(0)]],
    ["foundAgain", "Ana", {}, [found(0), found(0)]],
    ["theft", "Ana|Ben", {}, [took(0, 1)]],
    ["revenge", "Ana|Ben", {}, [took(0, 1), took(1, 0)]],
    ["theftOften", "Ana", {}, [took(0, 1), took(0, 2), took(0, 1)]],
    ["pupilWon", "Cy|Ana", { pupil: 2 }, [duel(2), took(2, 0)]],
    ["pupilLost", "Cy|Ana", { pupil: 2 }, [duel(0)]],
    ["pupilLostAgain", "Cy", { pupil: 2 }, [duel(0), duel(0)]],
    ["leader", "Ana", ahead, [plant(0, 2)]],
    ["comeback", "Ben", ahead, [plant(1, 0), plant(1, 1)]],
    ["nearlyDone", "Ana", { seats: [{ planted: planted(4) }] }, [plant(0, 4)]],
    ["unanswered", "Ben", {}, [ADDRESS, ...ROUND, ROUND[0]]],
    ["unansweredAgain", "Ben", {}, [ADDRESS, ...ROUND, ...ROUND, ADDRESS, ...ROUND, ROUND[0]]],
    ["turned", "Cy", {}, [{ type: "turned", seat: 2, tied: [2] }]],
    ["rebelWon", "Ana", {}, [{ type: "reactor-destroyed", seat: 0 }]],
    ["prisonerWon", "Ana", {}, [arrest(0), arrest(0), { type: "reactor-destroyed", seat: 0 }]],
    ["planetFell", "Cy", { pupil: 2 }, [{ type: "planet-destroyed" }]],
  ])("%s names %s", (topic, names, setup, events) => {
    const line = screen(setup)
      .show(...events)
      .remark();
    expect(line).toMatchObject({ topic, text: expect.stringMatching(names) });
  });

  test.each([
    ["a first explosive", [plant(0, 0)]],
    ["a drawn duel", [duel(null)]],
    ["an explosive that the Pupil no longer needs", [found(2, false)]],
    ["an address that is answered", [ADDRESS, { type: "answered", seat: 1 }, ...ROUND, ...ROUND]],
    ["an address less than a round old", [ADDRESS, ...ROUND]],
    ["an arrest that the tape has since talked over", [arrest(0), ADDRESS]],
  ])("there is none on %s", (_, events) => {
    expect(
      screen()
        .show(...events)
        .remark(),
    ).toBeNull();
  });

  test("they keep rounds apart, except at the ending", () => {
    const tv = screen();
    expect(tv.show(arrest(0)).remark(1)).not.toBeNull();
    expect(tv.show(arrest(1)).remark(1)).toBeNull();
    expect(tv.show(arrest(2)).remark(0)).not.toBeNull();
    expect(tv.show({ type: "planet-destroyed" }).remark().topic).toBe("planetFellWithoutPupil");
  });

  test("one topic cannot fill a game", () => {
    const tv = screen();
    const topics = range(8).map(() => tv.show(arrest(0)).remark()?.topic);
    expect(topics.filter(Boolean)).toEqual(["arrested", "arrestedAgain", "arrestedOften", "arrestedOften"]);
  });

  test("a third arrest is a third after a reload, though the first is no longer sent", () => {
    const tv = screen().show(arrest(1), arrest(1), ...ROUND);
    expect(tv.reload(4).show(arrest(1)).script.waiting.occasion).toMatchObject({ count: 3 });
    expect(tv.script.state.tally.hasGaps).toBe(false);
  });

  test("events that were skipped are counted, and get no remark", () => {
    const tv = screen();
    tv.past.push({ ...arrest(1), seq: ++tv.seq });
    tv.script.follow(tv.past, null, tv.view, context);
    expect(tv.remark()).toBeNull();
    expect(tv.show(arrest(1)).remark().topic).toBe("arrestedAgain");
  });

  test("a theft that is taken back gets no remark", () => {
    const tv = screen().show(took(0, 1));
    tv.script.follow(tv.past.slice(0, -1), null, tv.view, context);
    expect(tv.remark()).toBeNull();
  });

  test("a stall is captioned, though the tape has spoken since the turn began", () => {
    const tv = screen().show(ROUND[0], ADDRESS);
    tv.script.consider({ topic: "stall", seat: 0 }, tv.past[1], tv.view);
    expect(tv.remark().text).toContain("Ana");
    expect(tv.script.latestIn(tv.past).topic).toBe("stall");
    expect(tv.show(ADDRESS).script.latestIn(tv.past).kind).toBe("address");
  });

  test("the ending quotes only what was said of it", () => {
    const tv = screen().show(ADDRESS, { type: "reactor-destroyed", seat: 0 });
    expect(tv.script.lastWordsIn(tv.past)).toBeNull();
    const { text } = tv.remark();
    expect(tv.reload(3).script.lastWordsIn(tv.past)).toBe(text);
  });

  test("a device that came late states no count", () => {
    const tv = screen({}, ROUND[0]).show(arrest(1), arrest(1));
    for (let more = 0; more < 10; more++) {
      tv.script.state.made = [];
      expect(tv.show(arrest(1)).remark().text).not.toMatch(/\d/);
    }
  });

  test.each([
    [0, "a person at 16 seconds of a 10-second turn", { pace: "race" }, 16_000, false],
    [null, "a person at 14 seconds", { pace: "race" }, 14_000, false],
    [null, "a bot", { pace: "race" }, 16_000, true],
    [null, "the Pupil", { pace: "race", pupil: 0 }, 16_000, false],
    [null, "anyone without a wall clock", { pace: "relaxed" }, 99_000, false],
  ])("the stalling seat is %s for %s", (seat, _, setup, now, bot) => {
    const { state } = position({ ...setup, asked: 0 });
    const situation = { state, station: stationOf(pieces), timed: setup.pace === "race" };
    expect(
      stallingSeat(
        situation,
        players.map(({ name }) => ({ name, bot })),
        now,
      ),
    ).toBe(seat);
  });
});

describe("the tape's lines", () => {
  test("the same line comes in new words, and keeps them through a reload", () => {
    const tv = screen();
    const texts = range(5).map(() => tv.show(ADDRESS).script.live.text);
    expect(new Set(texts).size).toBe(5);
    tv.reload(5);
    expect(tv.past.map((event) => tv.script.lineFor(event).text)).toEqual(texts);
    expect(tv.script.live).toBeNull();
  });

  test("devices that have heard the same choose the same", () => {
    expect(screen().show(ADDRESS).script.live).toEqual(screen().show(ADDRESS).script.live);
  });

  test("an escape is spoken only if someone is held, and leaves the last caption otherwise", () => {
    expect(screen().show(arrest(0), ESCAPE).script.live.text).not.toBe("");
    const tv = screen().show(ESCAPE);
    expect(tv.script.live).toMatchObject({ kind: "escape", text: "" });
    expect(tv.script.latestIn(tv.past).text).toBe("Go.");
  });

  test("a Memory Bank clip is spoken only if someone holds its card", () => {
    const { name, mark } = pieces.dataCards.find(({ kind }) => kind === "memory");
    const textFor = (symbol) =>
      screen({ seats: [{ cards: [name] }] }).show({
        ...tape("memory", "Get that symbol off my screen."),
        symbol,
      }).script.live.text;
    expect(textFor(mark)).not.toBe("");
    expect(textFor(pieces.symbols.find((symbol) => symbol !== mark))).toBe("");
  });

  test("a flash leaves the silence to a remark", () => {
    expect(screen().show(found(0), ESCAPE).remark().topic).toBe("found");
  });

  test.each(["address", "escape"])("an owner's own %s is said as written", (kind) => {
    expect(screen().show(tape(kind, "Mind the cat.")).script.live.text).toBe("Mind the cat.");
  });
});

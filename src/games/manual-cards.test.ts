import { describe, expect, test } from "vitest";
import { builtInEdition } from "../editions/folder.ts";
import { loadGame } from "../engine/load.ts";
import { Match } from "../engine/match.ts";
import { deadline } from "./death-star/rules/clock.ts";
import { editionWith, position } from "./death-star/rules/position.testkit.ts";
import { stationOf } from "./death-star/rules/station.ts";
import { findGame } from "./index.ts";
import { playOut } from "./matches.testkit.ts";

const TEXT = "Swap places with the player on your left.";

function inFormat2(game, sheets) {
  const files = builtInEdition(game);
  return { ...files, "edition.yaml": files["edition.yaml"].replace("format: 1", "format: 2"), ...sheets };
}

const AVATAR = inFormat2("avatar", {
  "territory-cards.csv": `name,copies,cost,effect,text\nSwap,40,1,players carry it out,${TEXT}`,
  "avatar-cards.csv": "name,requirement,text\nSong,The players carry it out.,Sing to the Tree.",
});
const DEATH_STAR = inFormat2("death-star", {
  "force-cards.csv": `name,count,light text,light effect,dark text,dark effect\nForesight,9,${TEXT},players carry it out,${TEXT},players carry it out`,
});

describe("Avatar", async () => {
  const loaded = await loadGame(findGame("avatar"), AVATAR, 2);
  function started() {
    const match = new Match(loaded, { seed: 1 });
    const [seat] = match.waitingOn();
    const act = (type, rest) => match.act(seat, { type, ...rest });
    return {
      match,
      seat,
      act,
      step: (phrase) => act("step", { phrase }),
      me: () => match.view(null).warriors[seat],
    };
  }

  test("a card that the players carry out takes steps from the vocabulary, in view of all, until it is done", () => {
    const { match, seat, act, step, me } = started();
    expect(() => step("gain 2 woodsprites")).toThrow("No card is waiting");
    act("play", { card: 0 });
    step("gain 2 woodsprites");
    step("go to territory-2");
    expect(() => step("draw 1 card")).toThrow("No card is waiting");
    act("choose", { space: 4 });
    step("place 2 here");
    expect(match.moves(seat).map(({ label }) => label)).toEqual(["Done with the card"]);
    act("finish");
    expect(me()).toMatchObject({ woodsprites: 4, place: 4 });
    expect(match.view(null)).toMatchObject({ pending: null, discards: [0], phase: "invasion" });
    expect(match.events(null)).toContainEqual({
      type: "step-chosen",
      seat,
      words: "Go to a space in Floating Peaks.",
    });
  });

  test.each([
    ["battle", "there is no RDA on your space"],
    ["gain 7 woodsprites", "too high"],
    ["power bow", "not a known phrase"],
    ["go home; draw 1 card", "one step at a time"],
  ])("the step %s is refused", (phrase, cause) => {
    const { act, step } = started();
    act("play", { card: 0 });
    expect(() => step(phrase)).toThrow(cause);
  });

  test("one card takes at most 8 steps", () => {
    const { act, step } = started();
    act("play", { card: 0 });
    for (let taken = 0; taken < 8; taken++) step("gain 1 woodsprite");
    expect(() => step("gain 1 woodsprite")).toThrow("at most 8 steps");
  });

  test("an Avatar card that the players judge is claimed in one's own turn", () => {
    const { match, seat, act, me } = started();
    expect(() => match.act(1 - seat, { type: "claim" })).toThrow("turn");
    act("claim");
    expect(me().points).toBe(1);
    expect(() => act("claim")).toThrow("can be claimed");
  });

  test.each(["random", "medium", "hard"])("%s bots pass such cards by", (level) => {
    const match = playOut(loaded, level, 1);
    expect(match.outcome()).not.toBeNull();
    expect(
      match.events(null).filter(({ type }) => ["card-played", "challenge-completed"].includes(type)),
    ).toEqual([]);
  });
});

describe("Death Star", () => {
  const game = findGame("death-star");
  const drawn = () =>
    position({ box: game.readEdition(DEATH_STAR), seats: [{ figure: "outer-3" }] })
      .rolled(1)
      .move("outer-4");

  test("a card that the players carry out is asked about again after each step and its choices", () => {
    const table = drawn();
    const step = (phrase, seat = 0) => table.act(seat, { type: "step", phrase });
    expect(table.state.choices).toMatchObject([{ kind: "manual", seat: 0, text: TEXT }]);
    expect(table.rules.forcedAction(table.state, 0, table.actions(0))).toBeNull();
    expect(() => step("roll again", 1)).toThrow("No card is waiting");
    step("for rival; miss 2 turns").act(0, { type: "choose", seat: 2 });
    step("gain 3 dark points").act(0, { type: "finish" });
    expect(table.players.map(({ misses, dark }) => [misses, dark])).toEqual([
      [0, 3],
      [0, 0],
      [2, 0],
    ]);
    expect(table.waitingOn()).toEqual([1]);
  });

  test("against the clock, its player has a minute and a half for each step", () => {
    const { state } = drawn();
    expect(
      deadline({ state, station: stationOf(game.readEdition(DEATH_STAR).pieces) }, 0) - state.asked,
    ).toBe(90_000);
  });

  test.each(["relaxed", "race"])("bots pass such cards by at the %s pace", async (pace) => {
    const match = playOut(await loadGame(game, DEATH_STAR, 3, { pace }), "medium", 1);
    expect(match.outcome()).not.toBeNull();
    expect(match.events(null).map(({ type }) => type)).toContain("force-drawn");
    expect(match.events(null).map(({ type }) => type)).not.toContain("step-chosen");
  });

  test.each([
    ["players carry it out", "needs format 2"],
    ["players carry it out; roll again", "stands for the whole card"],
  ])('in format 1, "%s" is refused', (effect, cause) => {
    expect(() => editionWith({ force: [`Odd,1,Odd.,${effect},Odd.,`] })).toThrow(cause);
  });
});

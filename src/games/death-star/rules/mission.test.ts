import { describe, expect, test } from "vitest";
import { describe as inWords } from "../text/log.ts";
import { edition, planted, plugged, position } from "./position.testkit.ts";

const inside = (player, overrides = {}) => position({ seats: [player], innerOpen: true, ...overrides });

describe("explosives", () => {
  test("an explosive is planted on entering the next room of the mission", () => {
    expect(inside({ figure: "outer-30" }).rolled(5).move("tractor").players[0].planted).toEqual(planted(1));
  });

  test("a room out of order plants nothing, and says which comes first", () => {
    const game = inside({ figure: "outer-17" }).rolled(1).move("gravity");
    const context = { pieces: edition.pieces, players: [{ name: "Ana" }] };
    expect(game.players[0].planted).toEqual(planted(0));
    expect(inWords(game.eventsOf("out-of-order")[0], context)).toBe(
      "Ana cannot plant in Gravity Control yet: Tractor Control comes first.",
    );
  });

  test("only a found explosive is planted again, and nothing new before it", () => {
    const game = inside({ figure: "inner-3", planted: planted(3) }).order(1, "search tractor");
    expect(game.order(0, "go to power-1").players[0].planted).toEqual(planted(3).with(0, false));
    expect(game.order(0, "go to tractor; go to power-1").players[0].planted).toEqual(planted(4));
  });

  test("several found explosives are planted again in mission order", () => {
    const game = inside({ planted: planted(3) }).order(1, "search gravity; search tractor");
    expect(game.order(0, "go to gravity").players[0].planted).toEqual([
      false,
      false,
      true,
      false,
      false,
      false,
    ]);
  });

  test("a Power Conduit is entered short, like a room", () => {
    const game = inside({ figure: "inner-2", planted: planted(3) })
      .rolled(5)
      .move("power-1");
    expect(game.players[0].planted).toEqual(planted(4));
  });
});

describe("towers", () => {
  const ready = { figure: "outer-1", planted: planted(3), cards: ["Red Key"] };

  test.each([
    ["the alarm", ready, { innerOpen: false }, "The Inner Level is sealed until the alarm sounds."],
    ["three explosives", { ...ready, planted: planted(2) }, {}, /first three explosives/],
    [
      "the colour that faces it",
      ready,
      { rotation: 1 },
      "Control Tower A shows gold, and you hold no gold key.",
    ],
  ])("going up needs %s", (_, player, overrides, refusal) => {
    expect(inside(player, overrides).rolled(3).whyNot("tower-1")).toMatch(refusal);
  });

  test("a tower is one step, nobody stops short on it, and the key is kept", () => {
    const game = inside(ready).rolled(3);
    expect(game.reach()).toEqual(["docking", "inner-2", "outer-4"]);
    expect(game.whyNot("tower-1")).toBe("Control Tower A cannot be reached with 3 steps.");
    expect(game.move("inner-2").players[0].cards).toEqual(["Red Key"]);
  });

  test("a wild key opens any tower", () => {
    expect(
      inside({ ...ready, cards: ["Wild Key"] }, { rotation: 2 })
        .rolled(1)
        .reach(),
    ).toContain("tower-1");
  });

  test("a key is checked on entering only, and going down needs none", () => {
    expect(inside({ figure: "tower-1" }).rolled(1).reach()).toEqual(["inner-1", "outer-1"]);
    expect(inside({ figure: "inner-7" }).rolled(2).reach()).toContain("outer-15");
  });

  test("a split card uses its inner half once its player is inside or may go up", () => {
    const half = (player) =>
      inside({ ...plugged, ...player }, { dataDeck: ["Blast Door"] })
        .order(0, "draw 1 card")
        .eventsOf("card-played")[0].half;
    const halves = [half({ ...ready, cards: [] }), half(ready), half({ figure: "inner-2" })];
    expect(halves).toEqual(["outer", "inner", "inner"]);
  });

  test("the Pupil always uses a split card's inner half, even outside and before the alarm", () => {
    const game = position({ seats: [plugged], pupil: 0, dataDeck: ["Blast Door"] }).order(0, "draw 1 card");
    expect(game.eventsOf("card-played")[0].half).toBe("inner");
  });

  test("after the alarm, a Security Sweep searches no outer room", () => {
    const game = inside(plugged, { dataDeck: ["Security Sweep"] }).order(0, "draw 1 card");
    expect([game.eventsOf("card-played").length, game.eventsOf("searched")]).toEqual([1, []]);
  });
});

describe("the core", () => {
  const atFoot = (cards, overrides) => inside({ figure: "inner-1", planted: planted(5), cards }, overrides);

  test.each([
    [["Red Key", "Blue Key"], undefined],
    [["Red Key", "Wild Key"], undefined],
    [["Wild Key", "Wild Key"], undefined],
    [["Wild Key"], "The gantries need both keys on your Mission Card. You still need blue."],
    [
      ["Blue Key", "Blue Key", "Gold Key"],
      "The gantries need both keys on your Mission Card. You still need red.",
    ],
  ])("a gantry needs a card for each mission colour: %s", (cards, refusal) => {
    expect(atFoot(cards).rolled(1).whyNot("gantry-1-1")).toBe(refusal);
  });

  test("a gantry span needs an exact count, and the Access Panel does not", () => {
    const inCore = (roll) =>
      atFoot(["Red Key", "Blue Key"])
        .rolled(roll)
        .reach()
        .filter((id) => /gantry|panel/.test(id));
    expect([2, 3, 4, 5].map(inCore)).toEqual([["gantry-1-2"], ["gantry-1-3"], ["panel"], ["panel"]]);
  });

  test("a rotation moves the bridges, and whoever is on one rides it", () => {
    const keys = ["Red Key", "Blue Key"];
    expect(atFoot(keys).order(1, "rotate").rolled(1).reach()).not.toContain("gantry-1-1");
    expect(inside({ figure: "gantry-1-1" }).order(1, "rotate").rolled(1).reach()).toEqual([
      "gantry-1-2",
      "inner-7",
    ]);
  });

  test("without a clock, the sixth explosive wins at once, for that Rebel alone", () => {
    const game = atFoot(["Red Key", "Blue Key"]).rolled(5).move("panel");
    expect(game.state.outcome).toEqual({ winners: [0], ending: "reactor-destroyed" });
  });

  test("with an explosive missing, the sixth cannot be planted, and the Rebel may walk back out", () => {
    const game = inside({ figure: "gantry-1-3", planted: planted(5).with(1, false) })
      .rolled(1)
      .move("panel");
    expect([game.players[0].planted[5], game.state.outcome]).toEqual([false, null]);
    expect(inside({ figure: "panel" }).rolled(4).reach()).toContain("inner-1");
  });

  test("against a clock, six explosives win only if the tape is stopped with time still on it", () => {
    const finished = () => atFoot(["Red Key", "Blue Key"], { pace: "race" }).rolled(5).move("panel");
    const [prompt, late] = [finished(), finished()];
    expect(prompt.refusal(1, { type: "stop-tape" })).toMatch(/Plant all six/);
    prompt.runTo(prompt.state.tapeLength - 1).act(0, { type: "stop-tape" });
    expect(prompt.state.outcome.winners).toEqual([0]);
    expect(late.runTo(late.state.tapeLength).state.outcome.ending).toBe("planet-destroyed");
  });
});

describe("cards", () => {
  test("a Droid outside lets its Rebel draw on the Inner Level", () => {
    const game = inside({ figure: "inner-1", ...plugged })
      .rolled(1)
      .move("inner-2");
    expect(game.players[0].cards).toEqual(["Red Key"]);
  });

  test("a wild key counts as a key that is needed", () => {
    expect(
      inside(plugged, { dataDeck: ["Gold Key", "Wild Key"] }).order(0, "find a key").players[0].cards,
    ).toEqual(["Wild Key"]);
  });

  test("a card that plays at once goes under the deck", () => {
    const game = inside(plugged, { dataDeck: ["All Clear", "Red Key"] }).order(0, "draw 1 card");
    expect(game.state.dataDeck).toEqual(["Red Key", "All Clear"]);
    expect(game.rolled(1).move("outer-3").waitingOn()).toEqual([0]);
  });

  test("spare keys go back to the deck, and a key can be taken, from the Pupil too", () => {
    const game = position({
      seats: [{}, { cards: ["Red Key", "Red Key", "Old Friend"] }],
      pupil: 1,
      dataDeck: [],
    });
    game.order(0, "for everyone; return spare keys").order(0, "take a key");
    expect([game.state.dataDeck, game.players[0].cards]).toEqual([["Red Key"], ["Red Key"]]);
  });

  test("finding a key turns up a colour that the mission still lacks", () => {
    const game = inside({ ...plugged, cards: ["Red Key"] }).order(0, "find a key");
    expect(game.players[0].cards).toEqual(["Red Key", "Blue Key"]);
  });

  test("dark side points stay on the indicator, and its top turns nobody", () => {
    const game = inside({ dark: 1 }).order(0, "lose 3 dark points").order(1, "gain 99 dark points");
    expect([game.players[0].dark, game.players[1].dark, game.state.pupil]).toEqual([0, 50, null]);
  });
});

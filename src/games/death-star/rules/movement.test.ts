import { describe, expect, test } from "vitest";
import { plugged, position } from "./position.testkit.ts";

const at = (figure, more = {}) => position({ seats: [{ figure, ...more }] });

describe("moving a Rebel", () => {
  test("a Rebel moves the whole roll clockwise, and may not stop short in a corridor or pass", () => {
    const game = at("outer-13").rolled(3);
    expect(game.reach()).toEqual(["outer-16"]);
    expect(game.whyNot("outer-15")).toBe("Outer corridor 15 cannot be reached with 3 steps.");
    expect(game.refusal(0, { type: "stay" })).toBe("You have rolled, and must move a piece.");
  });

  test("any ordinary room may be entered short, or passed by", () => {
    expect(at("outer-16").rolled(5).reach()).toEqual(["gravity", "outer-21", "signals"]);
  });

  test("leaving a room costs a step, and it cannot be entered again in that move", () => {
    expect(at("gravity").rolled(2).reach()).toEqual(["outer-18"]);
  });

  test("a Rebel may not walk into a Detention Block", () => {
    expect(at("outer-12").rolled(2).whyNot("block-a")).toMatch(/cannot walk into a Detention Block/);
  });

  test("a Garbage Conduit is optional, costs one step, and works once in a move", () => {
    const corridors = at("outer-7")
      .rolled(4)
      .reach()
      .filter((id) => id.startsWith("outer"));
    expect(corridors).toEqual(["outer-11", "outer-24", "outer-38"]);
  });

  test("pieces do not block, and landing on the Stormtrooper is safe", () => {
    const seats = [{ figure: "outer-13" }, { figure: "outer-14" }];
    const game = position({ seats, trooper: "outer-15" }).roll(2);
    expect(game.players[0]).toMatchObject({ figure: "outer-15", detained: false });
  });

  test("turns go clockwise, and the die is passed as soon as it is rolled", () => {
    const game = at("outer-16").roll(5);
    expect([game.state.holder, game.waitingOn()]).toEqual([1, [0]]);
    expect(game.move("outer-21").waitingOn()).toEqual([1]);
    expect(game.refusal(0, { type: "roll" })).toBe("It is not your move.");
  });
});

describe("landing", () => {
  test("a Rebel with no cards loses nothing to one who lands on them", () => {
    const game = position({ seats: [{ figure: "outer-16" }, { figure: "outer-17" }] }).roll(1);
    expect([game.told("took"), game.waitingOn()]).toEqual([[], [1]]);
  });

  test.each([
    ["plugged in", plugged, 3, ["Red Key"]],
    ["unplugged", {}, 3, []],
  ])("a Data Space gives a card only to a Rebel whose Droid is plugged in: %s", (_, droid, roll, cards) => {
    const game = at("outer-13", droid).rolled(roll).move("outer-16");
    expect(game.players[0].cards).toEqual(cards);
  });

  test("passing over a Data Space gives nothing", () => {
    expect(at("outer-15", plugged).rolled(2).move("outer-17").players[0].cards).toEqual([]);
  });

  test("a Force Space plays the light half, and the card goes under the deck", () => {
    const game = position({ seats: [{ figure: "outer-13" }], forceDeck: ["Rage", "Foresight"] });
    game.rolled(1).move("outer-14");
    expect([game.players[0].dark, game.state.forceDeck]).toEqual([2, ["Foresight", "Rage"]]);
  });

  test("landing on Rebels takes one chosen card from one of them, before the space's own card", () => {
    const others = [
      { figure: "outer-16", cards: ["Gold Key", "Wild Key"] },
      { figure: "outer-16", cards: ["Blue Key"] },
    ];
    const game = position({ seats: [{ figure: "outer-15", ...plugged }, ...others] })
      .rolled(1)
      .move("outer-16");
    expect(game.actions(0).map(({ type }) => type)).toEqual(["take", "take", "take"]);
    game.act(0, { type: "take", from: 1, card: "Wild Key" });
    expect(game.players.map(({ cards }) => cards)).toEqual([
      ["Wild Key", "Red Key"],
      ["Gold Key"],
      ["Blue Key"],
    ]);
  });

  test("a card is taken in a room too, with no Droid plugged in", () => {
    const game = position({ seats: [{ figure: "outer-20" }, { figure: "signals", cards: ["Gold Key"] }] });
    expect(game.rolled(1).move("signals").players[0].cards).toEqual(["Gold Key"]);
  });

  test("a move by a card neither draws nor steals, but may plant", () => {
    const seats = [
      { figure: "outer-28", ...plugged },
      { figure: "outer-30", cards: ["Gold Key"] },
    ];
    const game = position({ seats }).order(0, "move 2");
    expect(game.players[0]).toMatchObject({ figure: "outer-30", cards: [] });
    expect(game.order(0, "move 2").move("tractor").players[0].planted[0]).toBe(true);
  });
});

describe("Droids", () => {
  const droidAt = (droid, other = {}) => position({ seats: [{ droid, droidActive: true }, other] });

  test("a Droid wakes when its Rebel enters the Repair Center, not by passing the door", () => {
    expect(at("outer-5").rolled(3).whyNot("outer-8", "droid")).toMatch(/until your Rebel has entered/);
    expect(at("outer-5").rolled(2).move("outer-7").players[0].droidActive).toBe(false);
    expect(at("outer-5").rolled(3).move("repair").players[0].droidActive).toBe(true);
  });

  test("a Droid that is sent back for repair stays awake", () => {
    const game = droidAt("terminal-3").order(0, "send droid to repair").rolled(1);
    expect(game.reach("droid")).toEqual(["outer-6"]);
  });

  test("a Droid may enter a free terminal short, or pass it", () => {
    expect(droidAt("outer-10").rolled(5).reach("droid")).toEqual(["outer-15", "terminal-2"]);
  });

  test("an unplugged Droid cannot step straight back in", () => {
    expect(droidAt("terminal-2").order(0, "unplug droid").rolled(2).reach("droid")).toEqual(["outer-14"]);
  });

  test("a terminal holds one Droid", () => {
    const game = droidAt("outer-10", { droid: "terminal-2" }).rolled(5);
    expect(game.whyNot("terminal-2", "droid")).toBe("Data Terminal 2 already has a Droid in it.");
  });

  test("a plugged Droid may leave, and may take a Garbage Conduit", () => {
    expect(droidAt("terminal-2").rolled(1).reach("droid")).toEqual(["outer-11"]);
    expect(droidAt("outer-8").rolled(1).reach("droid")).toEqual(["outer-22", "outer-36", "outer-9"]);
  });

  test("a Droid neither draws nor steals, and its Rebel may stay in a room meanwhile", () => {
    const game = droidAt("outer-13", { figure: "outer-14", cards: ["Gold Key"] })
      .rolled(1)
      .move("outer-14", "droid");
    expect(game.players[0]).toMatchObject({ figure: "docking", cards: [], dark: 0 });
    expect(game.told("force-drawn")).toEqual([]);
  });

  test("a Droid never goes up a tower", () => {
    const seats = [{ droid: "outer-15", droidActive: true, cards: ["Wild Key"] }];
    expect(position({ seats, innerOpen: true }).rolled(2).reach("droid")).toEqual(["outer-17"]);
  });
});

import { describe, expect, test } from "vitest";
import { position } from "./position.testkit.ts";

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
    expect(game.eventsOf("force-drawn")).toEqual([]);
  });

  test("a Droid never goes up a tower", () => {
    const seats = [{ droid: "outer-15", droidActive: true, cards: ["Wild Key"] }];
    expect(position({ seats, innerOpen: true }).rolled(2).reach("droid")).toEqual(["outer-17"]);
  });
});

import { expect, test } from "vitest";
import { position, square } from "./position.testkit.ts";

const attackOn = (game, name) => ({ type: "attack", figure: game.on(name) });

test("landing next to an enemy, diagonals included, offers an attack that may be declined", () => {
  const game = position({ gold: "a1", red: "d4" }).move("a1", "c3");
  expect(game.labels()).toEqual(["Attack Darth Maul at d4", "End turn"]);
  expect(game.pass().where(10)).toBe("d4");
});

test("the higher roll captures, and the winner stays where it is", () => {
  const game = position({ gold: "a1", red: "d4 k1" }).move("a1", "c3").attack("d4", 4, 3);
  expect([game.where(0), game.where(10), game.waiting()]).toEqual(["c3", null, 1]);
});

test("ties are rolled again, and a losing attacker is captured with no follow-up", () => {
  const game = position({ gold: "a1 e5", red: "d4" })
    .move("a1", "c3")
    .attack("d4", "force", "force", 3, 3, 2, 4);
  expect(game.told("tied")).toHaveLength(2);
  expect([game.where(0), game.where(10), game.state.phase.name]).toEqual([null, "d4", "wall"]);
});

test("the Force beats a 4", () => {
  expect(position({ gold: "a1", red: "d4" }).move("a1", "c3").attack("d4", "force", 4).where(10)).toBeNull();
});

test("a figure that has not moved cannot attack, and no other figure joins in", () => {
  const setup = { gold: "a1 g5", red: "d4 g6" };
  const unmoved = position(setup).wall("move").roll(2);
  expect(unmoved.refusal(attackOn(unmoved, "g6"))).toBe("Land next to an enemy before you attack.");
  const moved = position(setup).move("a1", "c3");
  expect(moved.refusal(attackOn(moved, "g6"))).toBe("Droid on STAP is not next to Jedi Master.");
  expect(moved.refusal(attackOn(moved, "g5"))).toBe("Jar Jar is on your side.");
});

test("a figure may step out and back in to attack, unless it is boxed in", () => {
  const game = position({ gold: "a1", red: "a2" }).wall("move").roll(2);
  expect(game.labels()).toContain("Step back in and attack");
  expect(game.play({ type: "move", to: square("a1") }).labels()).toContain("Attack Darth Maul at a2");
  const boxed = position({ gold: "a1 b1 b2", red: "a2" }).wall("move").roll(2);
  expect(boxed.refusal({ type: "pick", figure: 0 })).toBe("Jedi Master is boxed in.");
});

test("several enemies are fought one at a time, in any order, until the attacker loses or stops", () => {
  const game = position({ gold: "d1 a1", red: "c4 d4 e4" }).move("d1", "d3").attack("d4", 4, 2);
  expect(game.labels()).toEqual(["Attack Darth Maul at c4", "Attack Droid Commander at e4", "End turn"]);
  game.attack("e4", 2, 3);
  expect([0, 10, 11, 12].map(game.where)).toEqual([null, "c4", null, "e4"]);
  expect(game.waiting()).toBe(1);
});

test("either side attacks a zone from any of its doors, and from nowhere else", () => {
  const zones = [
    { name: "Vault", square: square("f6"), doors: [square("f7"), square("f9")] },
    { name: "Attic", square: square("h6"), doors: [square("g6")] },
  ];
  const setup = { gold: "e8", red: "f6 f5", pieces: { zones } };
  const wrongDoor = position(setup).move("e8", "g6");
  expect(wrongDoor.refusal(attackOn(wrongDoor, "f6"))).toBe(
    "The Vault can be attacked only from one of its doors.",
  );
  expect(position(setup).move("e8", "f9").labels()).toContain("Attack Darth Maul at the Vault");
  expect(position({ gold: "f12", red: "f9", seat: 1 }).move("f9", "g11").labels()).toHaveLength(2);
});

test("a win at a zone allows a free advance, which may be declined", () => {
  const won = () => position({ gold: "f7 b12 j12", red: "f12 a1" }).move("f7", "f11").attack("f12", 4, 2);
  expect(won().play({ type: "advance" }).outcome()).toEqual({ winners: [0], ending: "zones" });
  expect(won().pass().on("f12")).toBe(-1);
});

test("a win in the open allows no advance and no further move", () => {
  const game = position({ gold: "d1", red: "c4 d4" }).move("d1", "d3").attack("d4", 4, 2);
  expect(game.refusal({ type: "advance" })).toBe("Only a win at a zone lets you advance.");
  expect(game.refusal({ type: "move", to: square("d4") })).toMatch("Attack with the figure that moved");
});

test("the advance waits through other fights, is lost with one, and opens no new attack", () => {
  const won = () => position({ gold: "e8 a1", red: "f12 d11 g11" }).move("e8", "e11").attack("f12", 4, 2);
  expect(won().attack("d11", 4, 2).labels()).toEqual(["Advance into the zone", "End turn"]);
  expect(won().attack("d11", 2, 4).waiting()).toBe(1);
  expect(won().play({ type: "advance" }).waiting()).toBe(1);
});

test("a figure that has just entered a zone may attack enemies at its doors", () => {
  expect(position({ gold: "e10", red: "g11" }).move("e10", "f12").labels()).toContain(
    "Attack Darth Maul at g11",
  );
});

test("guards may fill every door, and can be fought there", () => {
  const game = position({ gold: "f8", red: "f12 e11 f11 g11" }).move("f8", "f10").attack("f11", 4, 2);
  expect(game.where(12)).toBeNull();
});

test("a figure standing still in a zone does not attack", () => {
  const game = position({ gold: "f12 a1", red: "f11" }).wall("move").roll(2);
  expect(game.refusal(attackOn(game, "f11"))).toBe("Land next to an enemy before you attack.");
  expect(
    game
      .pick("a1")
      .play({ type: "move", to: square("a2") })
      .waiting(),
  ).toBe(1);
});

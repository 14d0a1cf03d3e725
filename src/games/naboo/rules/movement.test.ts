import { expect, test } from "vitest";
import { allSquares, boardOf, pathsFrom } from "./board.ts";
import { PIECES, position, square } from "./position.testkit.ts";

const to = (name) => ({ type: "move", to: square(name) });
const rolled = (face, setup) => position(setup).wall("move").roll(face);

test("a number moves one figure up to that many squares, and then the turn ends", () => {
  const game = rolled(3, { gold: "a1 f1" }).pick("a1");
  expect(game.refusal(to("a5"))).toBe("The shortest free path to a5 is 4 steps, and you have 3.");
  expect(game.refusal(to("a2"))).toBeUndefined();
  game.play(to("d4"));
  expect(game.where(0)).toBe("d4");
  expect(game.refusal({ type: "pick", figure: 1 }, 0)).toBe("It is not your turn.");
});

test("the Force moves one figure up to 7 squares", () => {
  const game = rolled("force", { gold: "a1" });
  expect(game.refusal(to("a8"))).toBeUndefined();
  expect(game.refusal(to("a9"))).toMatch("8 steps, and you have 7");
});

test("the roll comes before the choice of figure", () => {
  expect(position().wall("move").refusal({ type: "pick", figure: 0 })).toBe("Roll your die first.");
});

test("moving is optional", () => {
  expect(rolled(2).pass().waiting()).toBe(1);
});

test("a move may turn corners, but never jumps, crosses or lands on a figure", () => {
  const setup = { gold: "a1 a2 b2" };
  expect(rolled(2, setup).pick("a1").refusal(to("a3"))).toMatch("is 4 steps");
  expect(rolled(4, setup).pick("a1").refusal(to("a2"))).toBe("Jar Jar is standing there.");
  const [{ path }] = position(setup).move("a1", "a3").told("moved");
  expect(path).toEqual(["a1", "b1", "c2", "b3", "a3"].map(square));
});

test("a square with every path blocked is refused", () => {
  expect(rolled("force", { gold: "d1 a2 b2 b1" }).pick("d1").refusal(to("a1"))).toBe(
    "Every path to a1 is blocked.",
  );
});

test("a diagonal step may pass between two figures", () => {
  const [{ path }] = position({ gold: "a1 a2 b1" }).move("a1", "b2").told("moved");
  expect(path).toHaveLength(2);
});

test("passing an enemy does not stop a move or allow an attack", () => {
  const game = position({ gold: "a1", red: "b3" }).move("a1", "a5");
  expect([game.where(0), game.waiting()]).toEqual(["a5", 1]);
});

test.each([
  [{ type: "pick", figure: 10 }, "Darth Maul is an enemy figure."],
  [{ type: "pick", figure: 5 }, "Jedi Apprentice is captured."],
  [{ type: "pick", figure: 99 }, "There is no such figure."],
  [{ type: "move", to: 999 }, "That square is not on the board."],
  [to("a12"), "Nobody can stand there."],
])("%j is refused with its reason", (action, reason) => {
  expect(rolled(4, { gold: "a10" }).refusal(action)).toBe(reason);
});

test("with every figure boxed in, the turn passes and says why", () => {
  const game = position({ gold: "a1", red: "a2 b2 b1" }).wall("move");
  expect(game.told("idled")).toEqual([{ type: "idled", seat: 0, why: "boxed-in" }]);
  expect(game.waiting()).toBe(1);
});

test("with both armies boxed in, the catapult still acts and can end the game", () => {
  const blocked = allSquares(PIECES).filter((other) => other > 1);
  const game = position({ gold: "a1", red: "b1", pieces: { blocked } }).wall("move").wall("move");
  expect(game.told("idled").map(({ why }) => why)).toEqual(["boxed-in", "boxed-in"]);
  expect(game.launch({ b1: "toppled" }).outcome()).toEqual({ winners: [0], ending: "captured-all" });
});

test("a zone is entered through a door, for one step, with no exact count", () => {
  expect(position({ gold: "f10" }).move("f10", "f12", 4).told("zone-taken")).toHaveLength(1);
  const zones = [{ name: "Vault", square: square("f6"), doors: [square("f7")] }];
  expect(rolled(2, { gold: "e5", pieces: { zones } }).refusal(to("f6"))).toMatch("the Vault is 3 steps");
});

test("a zone holds one figure, may be left, and is no short cut", () => {
  expect(rolled(4, { gold: "f10 f12" }).pick("f10").refusal(to("f12"))).toMatch("is standing there");
  expect(position({ gold: "f12" }).move("f12", "f9").where(0)).toBe("f9");
  expect(rolled(2, { gold: "e11 f11 f10" }).pick("e11").refusal(to("g11"))).toMatch("is 4 steps");
});

test("the zones are equally far from both armies, and beyond a single roll", () => {
  const board = boardOf(PIECES);
  const steps = (side, zone) =>
    Math.min(
      ...PIECES.figures
        .filter((figure) => figure.side === side)
        .map(({ start }) => pathsFrom(board, start, Infinity, []).get(zone.square).length - 1),
    );
  expect(PIECES.zones.flatMap((zone) => [steps(0, zone), steps(1, zone)])).toEqual([9, 9, 9, 9, 9, 9]);
});

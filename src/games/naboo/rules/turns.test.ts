import { expect, test } from "vitest";
import { requirePlayerCount } from "../../../engine/load.ts";
import { naboo } from "../index.ts";
import { position, square } from "./position.testkit.ts";

const OPENING = { turns: 0, phase: { name: "opening", rolls: [null, null] } };
const SPLIT = { players: 4, options: { teams: "split" } };
const FIRST_HALF = "a5 b5 c5 d5 e5";

function order(game, turns) {
  return Array.from({ length: turns }, () => {
    const seat = game.waiting();
    game.wall("launch").pass();
    return seat;
  });
}

test("the higher opening roll goes first, the Force is highest, and a tie is rolled again", () => {
  expect(position(OPENING).roll(4).roll("force").waiting()).toBe(1);
  const tied = position(OPENING).roll(3).roll(3, 4, 2);
  expect([tied.told("tied").length, tied.waiting()]).toEqual([1, 0]);
});

test("entering the third zone wins at once, even with an enemy at its door", () => {
  const game = position({ gold: "e10 b12 j12", red: "g11" }).move("e10", "f12");
  expect(game.outcome()).toEqual({ winners: [0], ending: "zones" });
});

test("a zone is controlled only while it is occupied", () => {
  const game = position({ gold: "f10 b12 j12" }).move("b12", "b10").wall("escape").move("f10", "f12");
  expect(game.outcome()).toBeNull();
});

test("capturing the last enemy on the board wins", () => {
  const game = position({ gold: "a1", red: "a4" }).move("a1", "a3").attack("a4", 3, 2);
  expect(game.outcome()).toEqual({ winners: [0], ending: "captured-all" });
});

test("ten captures win only if all ten are off the board at once", () => {
  const game = position({ red: "f6", seat: 1 }).wall("escape").roll(2).play({ type: "free-most" });
  expect(game.launch({ f6: "toppled" }).outcome()).toBeNull();
});

test("teams alternate, and partners with a shared army move any of it", () => {
  expect(order(position({ players: 4 }), 5)).toEqual([0, 1, 2, 3, 0]);
  expect(position({ players: 4, seat: 2 }).move("d3", "d5").where(0)).toBe("d5");
});

test("with a split army a partner's figure cannot be moved", () => {
  const game = position(SPLIT).wall("move").roll(3);
  expect(game.refusal({ type: "pick", figure: 5 })).toBe("Jedi Apprentice is your partner's to move.");
});

test("a commander with no figures loses the turn until the partner frees one", () => {
  const game = position({ ...SPLIT, gold: FIRST_HALF });
  expect(order(game, 3)).toEqual([0, 1, 3]);
  game.wall("escape").roll(2).play({ type: "free", figure: 5 }).pass();
  expect(order(game, 3)).toEqual([1, 2, 3]);
  expect(game.wall("move").roll(3).refusal({ type: "pick", figure: 5 })).toMatch("partner's");
});

test("a split army's figure is defended by its own commander, and the team wins together", () => {
  const game = position({ ...SPLIT, gold: "a1", red: "- - - - - a4" }).move("a1", "a3");
  expect(game.dice(4).play({ type: "attack", figure: 15 }).waiting()).toBe(3);
  expect(game.roll(2).outcome().winners).toEqual([0, 2]);
});

test("friendly fire hits a partner's figures", () => {
  expect(position(SPLIT).launch({ c3: "toppled" }).where(5)).toBeNull();
});

test.each([
  ["f12", "a5 b5", [0]],
  ["a1", "a5 b5", [1]],
  ["f12", "b12", []],
])("a turn limit is scored by zones, then figures: %s against %s", (gold, red, winners) => {
  const game = position({ gold, red, turns: 29, options: { turnLimit: 15 } });
  expect(order(game, 2)).toEqual([0, 1]);
  expect(game.outcome()).toEqual({ winners, ending: "turn-limit" });
});

test("a turn limit of 0 is no limit, whatever the count of turns", () => {
  expect(position({ turns: 0 }).wall("launch").pass().outcome()).toBeNull();
});

test("a shared army is defended by the partner who plays next", () => {
  const game = position({ players: 4, gold: "c3", red: "c5 k1", seat: 2, turns: 3 }).move("c3", "c4");
  expect(game.play({ type: "attack", figure: game.on("c5") }).waiting()).toBe(3);
});

test("people may agree a draw in a long game, with one offer a turn", () => {
  const offered = () => position({ turns: 41 }).play({ type: "offer-draw" });
  expect(offered().play({ type: "answer-draw", accept: true }, 1).outcome().ending).toBe("draw");
  expect(offered().play({ type: "answer-draw", accept: false }).labels()).not.toContain("Offer a draw");
  expect(position({ turns: 40 }).refusal({ type: "offer-draw" })).toMatch("after turn 20");
  expect(position({ turns: 41, bots: [1] }).labels()).not.toContain("Offer a draw");
});

test("a partner plays on for a seat that resigns, and a side with nobody left loses", () => {
  const game = position(SPLIT);
  game.rules.resign(game.state, 0, game.step);
  expect(order(game, 4)).toEqual([2, 1, 2, 3]);
  game.rules.resign(game.state, 2, game.step);
  expect(game.outcome()).toEqual({ winners: [1, 3], ending: "resigned" });
});

test("a head start puts one figure of that side in the middle zone, and is off unless chosen", () => {
  const holder = (headStart) =>
    position({ options: { headStart } }).rules.setup([{}, {}]).squares.indexOf(square("f12"));
  expect(["none", "naboo", "federation"].map(holder)).toEqual([-1, 0, 10]);
});

test("each team is led by its earlier seat, whichever team starts", () => {
  const afterOpening = (naboo, federation) =>
    order(
      position({ ...OPENING, players: 4 })
        .roll(naboo)
        .roll(federation),
      5,
    );
  expect(afterOpening(4, 2)).toEqual([0, 1, 2, 3, 0]);
  expect(afterOpening(2, 4)).toEqual([1, 0, 3, 2, 1]);
});

test("in a team game every other person must accept a draw, and bots are not asked", () => {
  const accept = { type: "answer-draw", accept: true };
  const game = position({ players: 4, bots: [2], turns: 41 })
    .play({ type: "offer-draw" })
    .play(accept, 1);
  expect(game.outcome()).toBeNull();
  expect(game.play(accept, 3).outcome().ending).toBe("draw");
});

test("there is no game for three", () => {
  expect(() => requirePlayerCount(naboo, 3)).toThrow("is for 2 or 4 players");
});

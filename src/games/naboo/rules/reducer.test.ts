import { expect, test } from "vitest";
import { PIECES, position } from "./position.testkit.ts";
import { viewAfter } from "./view.ts";

function played(game, play) {
  const before = structuredClone(game.state);
  play(game);
  const untouched = structuredClone(before);
  const after = game.step.events.reduce((view, event) => viewAfter(view, event, PIECES), before);
  expect(before).toEqual(untouched);
  return after;
}

const split = { players: 4, options: { teams: "split" } };

test.each([
  ["a missed shot", {}, (game) => game.wall(null), { seat: 0, turns: 1, phase: { misses: 1 } }],
  [
    "a won fight",
    { gold: "c3", red: "d5 k1" },
    (game) => game.move("c3", "c4").attack("d5", 4, 2),
    { seat: 1 },
  ],
  [
    "an escape",
    { gold: "- c4" },
    (game) => game.wall("escape").roll(2).play({ type: "free", figure: 0 }).pass(),
    { turns: 2 },
  ],
  [
    "a lost turn",
    { ...split, red: "k1", seat: 2, turns: 3 },
    (game) => game.wall("launch").pass(),
    { seat: 0, turns: 5 },
  ],
  [
    "a turn that a partner takes over",
    { players: 4, resigned: [1] },
    (game) => game.wall("launch").pass(),
    { seat: 1 },
  ],
  [
    "an offer of a draw",
    { turns: 41 },
    (game) => game.play({ type: "offer-draw" }),
    { phase: { unasked: [1] } },
  ],
])("the events of %s lead to the state that the rules reach", (_, start, play, expected) => {
  const game = position(start);
  const after = played(game, play);
  expect(after).toEqual(game.state);
  expect(after).toMatchObject(expected);
});

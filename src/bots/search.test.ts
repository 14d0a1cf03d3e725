import { expect, test } from "vitest";
import { quickChance } from "../engine/chance.ts";
import { range } from "../engine/lists.ts";
import { shortlist } from "./search-guide.ts";
import { SharedRandomness } from "./shared-randomness.ts";
import { carelessBot } from "./ranking.ts";
import { search } from "./search.ts";

/**
 * A game written as its tree. A node is `{ winner }`, `{ die: [nodes] }`, or `{ seat, moves: { name: node } }`,
 * and `{ coin: [nodes] }` goes by a secret coin that was tossed before the game.
 */
function choiceIn(root, iterations = 2000) {
  const settle = (state, node, chance) => {
    if (node.die) return settle(state, chance.pick(node.die), chance);
    if (node.coin) return settle(state, node.coin[state.coin], chance);
    state.node = node;
  };
  const rules = {
    waitingOn: ({ node }) => [node.seat],
    legalActions: ({ node }) => Object.keys(node.moves).map((type) => ({ type })),
    apply(state, _seat, { type }, { chance }) {
      state.story += type;
      settle(state, state.node.moves[type], chance);
    },
    view: ({ story }) => ({ story }),
    sampleState: (_view, chance) => ({ node: root, story: "", coin: chance.below(2) }),
    copy: (state) => ({ ...state }),
    outcome: ({ node }) => ("winner" in node ? { winners: [node.winner] } : null),
    turnCounter: () => 0,
  };
  const guide = {
    rules,
    candidates: ({ actions }) => actions.map((action) => ({ action, estimate: 0.5 })),
    rolloutAction: ({ actions, chance }) => chance.pick(actions),
    isHorizon: () => false,
    winChances: () => [0.5, 0.5],
    estimateWeight: 0,
  };
  const actions = rules.legalActions({ node: root });
  return search(guide, { seat: 0, view: {}, actions, mustAct: true, chance: quickChance(1) }, iterations)
    .type;
}

const [WIN, LOSS] = [{ winner: 0 }, { winner: 1 }];
const twoInThree = { die: [WIN, WIN, LOSS] };

test("it takes the better odds", () => {
  const moves = { even: { die: [WIN, LOSS] }, good: twoInThree, bad: { die: [WIN, LOSS, LOSS] } };
  expect(choiceIn({ seat: 0, moves }, 72)).toBe("good");
});

test("it finds a win that takes a second right choice", () => {
  const narrow = { seat: 0, moves: { a: LOSS, b: LOSS, c: WIN } };
  expect(choiceIn({ seat: 0, moves: { gamble: twoInThree, narrow } })).toBe("narrow");
});

test("it expects a rival to find their best reply", () => {
  const trap = { seat: 1, moves: { a: WIN, b: WIN, c: WIN, d: LOSS } };
  expect(choiceIn({ seat: 0, moves: { trap, gamble: twoInThree } })).toBe("gamble");
});

test("it does not plan on knowing a secret that it will not have been shown", () => {
  const guess = { seat: 0, moves: { heads: { coin: [WIN, LOSS] }, tails: { coin: [LOSS, WIN] } } };
  expect(choiceIn({ seat: 0, moves: { guess, gamble: twoInThree } })).toBe("gamble");
});

test("it leaves a line that never ends", () => {
  const loop = { seat: 0, moves: {} };
  loop.moves.again = loop;
  expect(choiceIn({ seat: 0, moves: { loop, gamble: twoInThree } }, 24)).toBe("gamble");
});

test("rollouts in one sample share their randomness, and twelve samples show each face of a die twice", () => {
  const randomness = new SharedRandomness(quickChance(1));
  const roll = () => {
    randomness.beginTurn(1);
    return randomness.below(6);
  };
  const rolls = range(12).map(() => {
    randomness.nextSample();
    return [roll(), roll()];
  });
  expect(rolls.sort()).toEqual(range(12).map((index) => [index >> 1, index >> 1]));
});

test("a shortlist drops twins and hopeless moves", () => {
  const candidates = [0.5, 0.1, 0.6, 0.5, 0.45].map((estimate, action) => ({ action, estimate }));
  expect(shortlist(candidates, 9, 0.2).map(({ action }) => action)).toEqual([2, 0, 4]);
  expect(shortlist(candidates, 2, 0.2)).toHaveLength(2);
});

test("easy takes each ranked move less often than the one before, and no other", () => {
  const easy = carelessBot(() => ["best", "second", "third", "fourth", "fifth"]);
  const chance = quickChance(1);
  const choices = range(2000).map(() => easy.choose({ chance }));
  const times = ["best", "second", "third"].map((name) => choices.filter((each) => each === name).length);
  expect(times.map((count) => Math.round(count / 200))).toEqual([6, 2, 1]);
});

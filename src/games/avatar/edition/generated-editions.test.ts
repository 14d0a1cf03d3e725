import fc from "fast-check";
import { test } from "vitest";
import { range } from "../../../engine/lists.ts";
import {
  expectToEnd,
  generatedEditionsTest,
  isAccepted,
  phraseOf,
} from "../../generated-editions.testkit.ts";
import { avatar } from "../index.ts";
import { EFFECTS, REQUIREMENTS } from "./phrases.ts";

const TERRITORIES = ["reef", "cliff", "ash", "delta"];
const POWERS = ["spear", "sail", "fang"];
const POWER_CARDS = POWERS.map((symbol) => [0, `power ${symbol}`]);
const SMALLEST_DECK = 12;

/** Every space is on the invasion die. The deck is as small as is allowed, with equal copies of each card. */
function filesOf({
  sizes = [6, 6, 6, 6],
  battleDie = ["rda"],
  cards = [...POWER_CARDS, [0, "battle"]],
  challenges = ["visit 1 space"],
}) {
  const territories = TERRITORIES.map((id, index) => {
    const spaces = range(sizes[index]).map((space) => `${id} ${space}`);
    return { id, name: id, colour: "#808080", spaces };
  });
  const copies = Math.ceil(SMALLEST_DECK / cards.length);
  return {
    "edition.yaml": JSON.stringify({
      format: 1,
      game: "avatar",
      name: "Generated",
      reconstructed: true,
      territories,
      invasionDie: territories.flatMap(({ spaces }) => spaces),
      powers: POWERS,
      battleDie: ["explosion", ...battleDie],
    }),
    "territory-cards.csv": [
      "name,copies,cost,effect",
      ...cards.map(([cost, effect], index) => `Card ${index},${copies},${cost},${effect}`),
    ].join("\n"),
    "avatar-cards.csv": [
      "name,requirement",
      ...challenges.map((cell, index) => `Goal ${index},${cell}`),
    ].join("\n"),
  };
}

test.each([
  ["a card that draws itself", [[1, "draw 1 card"]]],
  [
    "cards that pay for each other",
    [
      [0, "gain 2 woodsprites"],
      [3, "draw 2 cards"],
    ],
  ],
  ["a card that removes tokens nearly as fast as they land", [[3, "remove 1 anywhere; remove 1 anywhere"]]],
  ["cards that nobody can play", [[9, "if 5 destruction pieces; go home"]]],
  ["a card that asks for four spaces", [[0, "place 6 anywhere; go anywhere; drive 6 anywhere; go anywhere"]]],
])("a game with %s ends", (_, cards) =>
  expectToEnd(avatar, filesOf({ cards }), { players: 4, level: "medium", seed: 1 }),
);

function cellOf(vocabulary, maxLength) {
  const patterns = Object.keys(vocabulary).filter((pattern) => pattern !== "power NAME");
  const phrase = phraseOf(
    fc.noBias(fc.constantFrom(...patterns)),
    fc.constantFrom(1, 1, 2, 3, 6),
    fc.constantFrom(...TERRITORIES),
  );
  return fc.array(phrase, { minLength: 1, maxLength }).map((phrases) => phrases.join("; "));
}

/** An Assist at the lowest cost that is accepted, which brings it nearest to paying for itself. */
const assist = cellOf(EFFECTS, 4)
  .filter((effect) => isAccepted(avatar, filesOf({ cards: [[9, effect]] })))
  .map((effect) => [
    range(10).find((cost) => isAccepted(avatar, filesOf({ cards: [[cost, effect]] }))),
    effect,
  ]);
const challenge = cellOf(REQUIREMENTS, 3).filter((cell) =>
  isAccepted(avatar, filesOf({ challenges: [cell] })),
);

generatedEditionsTest(avatar, {
  designs: fc.record({
    sizes: fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 4, maxLength: 4 }),
    battleDie: fc.array(fc.constantFrom("explosion", "rda", ...POWERS), { minLength: 1, maxLength: 11 }),
    cards: fc
      .tuple(fc.constantFrom(POWER_CARDS, []), fc.array(assist, { minLength: 1, maxLength: 9 }))
      .map((kinds) => kinds.flat()),
    challenges: fc.array(challenge, { minLength: 1, maxLength: 4 }),
  }),
  filesOf,
  tables: fc.record({
    players: fc.integer({ min: 2, max: 4 }),
    options: fc.record({ together: fc.boolean() }),
    level: fc.constantFrom("random", "medium"),
    seed: fc.nat(),
  }),
  runs: 40,
});

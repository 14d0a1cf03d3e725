import fc from "fast-check";
import { test } from "vitest";
import { builtInEdition } from "../../../editions/folder.ts";
import { expectToEnd, generatedEditionsTest, phraseOf } from "../../generated-editions.testkit.ts";
import { deathStar } from "../index.ts";
import { CUE_KINDS } from "../tape/cue.ts";
import { VOCABULARY } from "./phrases.ts";

const builtIn = builtInEdition("death-star");
const header = (file) => builtIn[file].split("\n")[0];
const sheet = (file, rows) => ({ [file]: [header(file), ...rows].join("\n") });

/** The built-in board, with every Force and blank space made `space`, and these cards and orders alone. */
function filesOf({ data, force, order = "", space = "force" }) {
  return {
    ...builtIn,
    "edition.yaml": builtIn["edition.yaml"].replaceAll(/\b(blank|force),/g, `${space},`),
    ...sheet("data-cards.csv", [
      ...["red", "blue", "gold"].map((colour) => `${colour},1,key,${colour},Key.,,,`),
      ...data.map(
        ([kind, effect], n) => `Data ${n},2,${kind},${kind === "memory" ? "sun" : ""},Do.,${effect},,`,
      ),
    ]),
    ...sheet(
      "force-cards.csv",
      force.map((effect, n) => `Force ${n},1,Do.,${effect},Do.,${effect}`),
    ),
    ...sheet(
      "tape.csv",
      CUE_KINDS.map((kind) => `${kind},both,,${kind === "intro" ? "" : order},Hear.`),
    ),
  };
}

const TWICE = "for everyone; for everyone";

test.each([
  [
    "a Memory Bank card that draws itself",
    "race",
    { data: [["memory", "draw 2 cards"]], force: [""], order: "plug in droid" },
  ],
  [
    "one that lands where it is drawn",
    "relaxed",
    { data: [["memory", "move 1"]], force: [""], order: "plug in droid", space: "data" },
  ],
  [
    "an escape card that draws itself",
    "relaxed",
    {
      data: [["escape", "escape; draw 3 cards; be detained"]],
      force: ["plug in droid; draw 3 cards; be detained"],
    },
  ],
  ["Force Cards that each lead to another", "relaxed", { data: [], force: ["move back 1; move back 1"] }],
  [
    "cards that multiply each other",
    "relaxed",
    {
      data: [["event", `${TWICE}; rotate; rotate; rotate; rotate`]],
      force: [`${TWICE}; plug in droid; draw 5 cards; draw 5 cards`],
    },
  ],
])("a game with %s ends (%s)", (_, pace, cards) =>
  expectToEnd(deathStar, filesOf(cards), {
    players: 3,
    options: { pace, headStart: true },
    level: "medium",
    seed: 1,
  }),
);

const PATTERNS = Object.keys(VOCABULARY);
/** The phrases that loops are made of, which are written more often. */
const LINKS = ["for everyone", "plug in droid", "draw N card(s)", "move N", "move back N", "be detained"];

const phrase = phraseOf(
  fc.oneof({ arbitrary: fc.constantFrom(...PATTERNS), weight: 2 }, fc.constantFrom(...LINKS)),
  fc.integer({ min: 1, max: 5 }),
  fc.constantFrom("some-room", "some-site", "some-block", "some-control"),
);

/** Phrases that the checker lets stand together. */
const phrases = fc
  .array(phrase, { minLength: 1, maxLength: 7, size: "max" })
  .filter((list) => list.filter((words) => words.startsWith("for ")).length <= 2);
const cell = phrases.map((list) => list.join("; "));

const dataCard = fc.oneof(
  cell.map((effect) => ["memory", effect]),
  cell.map((effect) => ["escape", `${effect}; escape`]),
  phrases.map((list) => ["event", list.filter((words) => !words.startsWith("draw")).join("; ")]),
);

const designs = fc.record({
  data: fc.array(dataCard, { minLength: 1, maxLength: 4 }),
  force: fc.array(cell, { minLength: 1, maxLength: 3 }),
  order: cell,
  space: fc.constantFrom("force", "data"),
});

const tables = fc.record({
  players: fc.integer({ min: 2, max: 6 }),
  options: fc.record({ pace: fc.constantFrom("relaxed", "race"), headStart: fc.constant(true) }),
  level: fc.constantFrom("random", "easy"),
  seed: fc.nat(),
});

generatedEditionsTest(deathStar, { designs, filesOf, tables, runs: 30 });

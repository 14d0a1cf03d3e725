import fc from "fast-check";
import { expect, test } from "vitest";
import { botsOf, playNextStep } from "../../../bots/autoplay.ts";
import { builtInEdition } from "../../../editions/folder.ts";
import { range } from "../../../engine/lists.ts";
import { loadGame } from "../../../engine/load.ts";
import { Match } from "../../../engine/match.ts";
import { deathStar } from "../index.ts";
import { VOCABULARY } from "./phrases.ts";
import { CUE_KINDS } from "../tape/cue.ts";

// A record holds 50,000 steps, of up to 10,000 events each.
const MOST_STEPS = 20_000;
const MOST_EVENTS_A_STEP = 3000;

const builtIn = builtInEdition("death-star");
const header = (file) => builtIn[file].split("\n")[0];
const sheet = (file, rows) => ({ [file]: [header(file), ...rows].join("\n") });

/** The built-in board, with every Force and blank space made `space`, and these cards and orders alone. */
function editionOf({ data, force, order = "", space = "force" }) {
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

async function expectToEnd(cards, { players, pace, level, seed }) {
  const loaded = await loadGame(deathStar, editionOf(cards), players, { pace, headStart: true });
  const match = new Match(loaded, { seed, bots: range(players).map(() => level) });
  const bots = botsOf(match);
  while (match.history.length < MOST_STEPS && playNextStep(match, bots));
  expect(match.outcome()).not.toBeNull();
  expect(Math.max(...match.history.map(({ step }) => step.events.length))).toBeLessThan(MOST_EVENTS_A_STEP);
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
  expectToEnd(cards, { players: 3, pace, level: "medium", seed: 1 }),
);

const PATTERNS = Object.keys(VOCABULARY);
/** The phrases that loops are made of, which are written more often. */
const LINKS = ["for everyone", "plug in droid", "draw N card(s)", "move N", "move back N", "be detained"];

const phrase = fc
  .tuple(
    fc.oneof({ arbitrary: fc.constantFrom(...PATTERNS), weight: 2 }, fc.constantFrom(...LINKS)),
    fc.integer({ min: 1, max: 5 }),
    fc.constantFrom("some-room", "some-site", "some-block", "some-control"),
  )
  .map(([pattern, number, room]) => pattern.replace("NAME", room).replace("N", number).replace("(s)", "s"));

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

const cards = fc.record({
  data: fc.array(dataCard, { minLength: 1, maxLength: 4 }),
  force: fc.array(cell, { minLength: 1, maxLength: 3 }),
  order: cell,
  space: fc.constantFrom("force", "data"),
});

const table = fc.record({
  players: fc.integer({ min: 2, max: 6 }),
  pace: fc.constantFrom("relaxed", "race"),
  level: fc.constantFrom("random", "easy"),
  seed: fc.nat(),
});

const RUNS = { seed: 1, numRuns: 30 };

test("any edition that is accepted plays to its end, within bounds on steps and events", async () => {
  const written = [];
  const property = fc.asyncProperty(cards, table, (edition, seats) => {
    written.push(JSON.stringify(edition));
    return expectToEnd(edition, seats);
  });
  await fc.assert(property, { ...RUNS, endOnFailure: true });
  const wording = (pattern) =>
    new RegExp(`${pattern.replace("NAME", "[a-z-]+").replace("N", "\\d").replace("(s)", "s")}[;"]`);
  expect(PATTERNS.filter((pattern) => !wording(pattern).test(written.join()))).toEqual([]);
}, 60_000);

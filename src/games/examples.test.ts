import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { flatBot } from "../../docs/examples/flat-bot.ts";
import { pig } from "../../docs/examples/pig.ts";
import { playNextStep } from "../bots/autoplay.ts";
import { randomBot } from "../engine/random-bot.ts";
import { builtInEdition } from "../editions/folder.ts";
import { loadGame } from "../engine/load.ts";
import { Match } from "../engine/match.ts";
import { simulate } from "../lab/simulate.ts";
import { conformance } from "./conformance.testkit.ts";
import { findGame } from "./index.ts";

const edition = { "edition.yaml": "format: 1\ngame: pig\nname: Short Pig\nreconstructed: false\ngoal: 20\n" };

test.each([
  ["writing-a-bot.md", "flat-bot.ts"],
  ["adding-a-game.md", "pig.ts"],
])("%s shows %s as it is", (page, example) => {
  expect(readFileSync(`docs/${page}`, "utf8")).toContain(readFileSync(`docs/examples/${example}`, "utf8"));
});

test("the example bot beats random play at the example game", async () => {
  const loaded = await loadGame(pig, edition, 2);
  expect(
    simulate({ loaded, games: 60, seed: 1, bots: ["medium", "random"] }).winsByBot.medium,
  ).toBeGreaterThan(36);
});

test("the example bot plays Avatar to the end", async () => {
  const loaded = await loadGame(findGame("avatar"), builtInEdition("avatar"), 2);
  const match = new Match(loaded, { seed: 1 });
  const bots = [flatBot(loaded.rules, 3), randomBot()];
  while (playNextStep(match, bots));
  expect(match.outcome()).not.toBeNull();
});

conformance({
  game: pig,
  edition,
  tables: [{ players: 2 }],
  gamesEach: 2,
  components: ({ scores }) => scores.length,
  kinds: () => ["rolled", "banked"],
  kindsIn: ({ type }) => [type],
  playthrough: "../../docs/examples/pig-playthrough.txt",
});

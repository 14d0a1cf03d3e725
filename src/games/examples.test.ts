import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test, vi } from "vitest";
import { bankAtTwenty } from "../../docs/examples/pig-bot.ts";
import { lesson } from "../../docs/examples/pig-lesson.ts";
import { screen } from "../../docs/examples/pig-screen.ts";
import { pig } from "../../docs/examples/pig.ts";
import { checkEdition } from "../editions/check.ts";
import { given } from "../editions/files.testkit.ts";
import { builtInEdition } from "../editions/folder.ts";
import { labelOf } from "../editions/manifest.ts";
import { loadGame } from "../engine/load.ts";
import { Match } from "../engine/match.ts";
import { simulate } from "../lab/simulate.ts";
import { conformance } from "./conformance.testkit.ts";
import { lessonTest } from "./lesson.testkit.ts";

// The real box draws nothing until a browser has measured it.
vi.mock("../widgets/layout/Measured.tsx", () => ({ Measured: "div" }));

/** Where the docs tell their reader to save each example. */
const SAVED_AS = {
  "docs/examples/pig.ts": "src/games/pig/index.ts",
  "docs/examples/pig-screen.ts": "src/games/pig/ui/screen.ts",
  "docs/examples/pig-lesson.ts": "src/games/pig/text/lesson.ts",
  "docs/examples/pig-bot.ts": "src/games/pig/bots/bot.ts",
};

/** An example's text, with its imports as they must be once it is saved there. */
function asSaved(example) {
  return readFileSync(example, "utf8").replace(/(?<=from ")\.[^"]+/g, (specifier) => {
    const target = posix.join("docs/examples", specifier);
    const path = posix.relative(posix.dirname(SAVED_AS[example]), SAVED_AS[target] ?? target);
    return path.startsWith(".") ? path : `./${path}`;
  });
}

const loadPig = (game = pig) => loadGame(game, builtInEdition("pig"), 2);

test.each([
  ["docs/adding-a-game.md", "docs/examples/pig.ts"],
  ["docs/adding-a-game.md", "docs/examples/pig-screen.ts"],
  ["docs/adding-a-game.md", "docs/examples/pig-lesson.ts"],
  ["docs/writing-a-bot.md", "docs/examples/pig-bot.ts"],
])("%s shows %s ready to be saved", (page, example) => {
  const block = `\`${SAVED_AS[example]}\`:\n\n\`\`\`ts\n${asSaved(example)}\`\`\``;
  expect(readFileSync(page, "utf8")).toContain(block);
});

test("a game with no edition has one that a table can name", () => {
  const { files, warnings } = checkEdition(pig, given(builtInEdition("pig")), builtInEdition("pig"));
  expect([labelOf(files), warnings]).toEqual([{ name: "Standard", reconstructed: false }, []]);
});

test("the default screen shows whose turn it is, the position and what happened", async () => {
  const match = new Match(await loadPig(), { seed: 1 });
  match.act(0, { type: "bank" });
  const page = renderToStaticMarkup(
    createElement(screen.Screen, {
      players: lesson.players,
      view: match.view(0),
      past: match.events(0),
      waitingOn: match.waitingOn(),
      clock: { now: () => 0 },
    }),
  );
  expect(page).toContain('aria-label="Board"');
  expect(page.replace(/<[^>]+>/g, "|")).toMatch(/Robin[| ]+to play.*Scores: 0, 0.*Sam banks 0\./);
});

test("the default medium bot beats random play", async () => {
  const { winsByBot } = simulate({ loaded: await loadPig(), games: 40, seed: 1, bots: ["medium", "random"] });
  expect(winsByBot.medium).toBeGreaterThan(26);
});

test("the example bot beats random play", async () => {
  const bot = (level, ...rest) => (level === "medium" ? bankAtTwenty(50) : pig.bot(level, ...rest));
  const loaded = await loadPig({ ...pig, bot });
  const { winsByBot } = simulate({ loaded, games: 60, seed: 1, bots: ["medium", "random"] });
  expect(winsByBot.medium).toBeGreaterThan(40);
});

conformance({ game: pig, playthrough: "../../docs/examples/pig-playthrough.txt" });
lessonTest(pig, lesson);

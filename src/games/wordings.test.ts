import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { builtInEdition } from "../editions/folder.ts";
import { cellOf } from "../editions/phrase-matcher.ts";
import { inPlainWords, PhraseReader } from "../editions/phrases.ts";
import { filledIn } from "../engine/vocabulary.ts";
import { namesIn as avatarNames } from "./avatar/edition/names.ts";
import { EFFECTS, REQUIREMENTS } from "./avatar/edition/phrases.ts";
import { namesIn as deathStarNames } from "./death-star/edition/names.ts";
import { CARD_VOCABULARY } from "./death-star/edition/phrases.ts";

const settingsOf = (game) => parse(builtInEdition(game)["edition.yaml"]);
const TABLES = {
  effect: [EFFECTS, avatarNames(settingsOf("avatar"))],
  goal: [REQUIREMENTS, avatarNames(settingsOf("avatar"))],
  station: [CARD_VOCABULARY, deathStarNames(settingsOf("death-star"))],
};
const read = (table, words) => new PhraseReader(...TABLES[table]).read(words);

describe.each(Object.keys(TABLES))("%s", (table) => {
  const [vocabulary, names] = TABLES[table];
  test.each(Object.entries(vocabulary))(
    "the plain words of %s read back as that phrase",
    (pattern, phrase) => {
      for (const { id } of names[phrase.names] ?? [{}]) {
        for (const cell of [1, 3].map((number) => filledIn(pattern, number, id))) {
          const { steps, doubts } = read(table, inPlainWords(read(table, cell).steps));
          expect([cellOf(steps), doubts]).toEqual([cell, []]);
        }
      }
    },
  );
});

test.each([
  ["station", "Lose a turn", "miss 1 turn"],
  ["station", "Miss your next turn!", "miss 1 turn"],
  ["station", "Take another turn", "roll again"],
  ["station", "Move the Stormtrooper 4 spaces", "advance trooper 4"],
  ["station", "Draw two cards.", "draw 2 cards"],
  ["station", "MOVE FORWARD THREE SPACES.", "move 3"],
  ["station", "Go back ２ spaces", "move back 2"],
  ["station", "Go directly to the Docking Bay.", "go to docking"],
  ["station", "Go to Detention Block A.", "go to block-a"],
  ["station", "Go to the nearest Detention Block.", "be detained"],
  ["station", "Gain 2 dark side points. You may move 6.", "gain 2 dark points; may move 6"],
  ["station", "Take a Data Card from another player.", "take a card"],
  ["station", "Your R2 Droid is sent back to the Droid Repair Center.", "send droid to repair"],
  ["station", "The player with the most Data Cards must discard one card.", "for richest; discard a card"],
  ["station", "Every player returns their spare keys to the deck.", "for everyone; return spare keys"],
  ["station", "A Rebel of your choice is detained.", "for rival; be detained"],
  [
    "station",
    "If your Droid is plugged in, draw a Data Card and roll again.",
    "if plugged; draw 1 card; roll again",
  ],
  ["station", "The leader loses a turn and discards a card.", "for leader; miss 1 turn; discard a card"],
  ["station", "Draw a card if your Droid is plugged in.", "if plugged; draw 1 card"],
  ["station", "Move your Rebel clockwise to the nearest Detention Block.", "be detained"],
  ["station", "Send any Rebel to the Detention Block.", "for rival; be detained"],
  ["station", "Add 1 dark side point to your Force Level Indicator.", "gain 1 dark point"],
  ["station", "Your Droid becomes unplugged.", "unplug droid"],
  ["station", "All other players lose a turn.", "for rivals; miss 1 turn"],
  ["effect", "Draw the top card from the Territory deck.", "draw 1 card"],
  ["effect", "Defeat 1 RDA token whenever you roll the bow symbol.", "power bow"],
  ["effect", "draw two cards", "draw 2 cards"],
  ["effect", "go to Glowing Grove", "go to purple"],
  ["effect", "Move to any space in any territory, then battle the RDA.", "go anywhere; battle"],
  ["effect", "Return to the Hometree. Draw 2 Woodsprite tokens.", "go home; gain 2 woodsprites"],
  ["effect", "Defeat one RDA token on your current space.", "defeat 1 here"],
  ["effect", "Place an RDA token in the Ember Plains.", "place 1 in amber"],
  ["effect", "Roll the RDA Invasion die.", "invade 1"],
  [
    "goal",
    "Defeat two RDA tokens in the Floating Peaks and discard 3 Woodsprites.",
    "defeat 2 rda in blue; pay 3 woodsprites",
  ],
  ["goal", "Visit all four territories.", "visit 4 territories"],
])('%s: "%s" is "%s"', (table, words, cell) => {
  const { steps, doubts } = read(table, words);
  expect([cellOf(steps), doubts]).toEqual([cell, []]);
});

test.each([
  ["station", "2 dark side points", ["gain 2 dark points", "lose 2 dark points"]],
  [
    "station",
    "The leader loses a turn, then roll again",
    ["for leader; miss 1 turn; roll again", "roll again; for leader; miss 1 turn"],
  ],
  ["station", "Take a Data Card.", ["draw 1 card", "take a card"]],
  ["effect", "Defeat 2 RDA tokens.", ["defeat 2 here", "defeat 2 in territory", "defeat 2 anywhere"]],
  [
    "station",
    "Every player loses a turn. Roll again.",
    ["for everyone; miss 1 turn; roll again", "roll again; for everyone; miss 1 turn"],
  ],
  [
    "station",
    "The Pupil loses a turn and you roll again",
    ["for pupil; miss 1 turn; roll again", "roll again; for pupil; miss 1 turn"],
  ],
])('%s: "%s" is asked about', (table, words, cells) => {
  expect(read(table, words).doubts.map(({ answers }) => answers.map(({ cell }) => cell))).toEqual([cells]);
});

test.each([
  ["station", "Move up to 3 spaces"],
  ["station", "Move your Droid 3 spaces"],
  ["station", "You may draw a card"],
  ["station", "Do not roll again"],
  ["station", "If you are undetained, move 2"],
  ["station", "The Stormtrooper moves 3 spaces and rolls again"],
  ["station", "Go to Reactor Control"],
  ["station", "Go to Detention Block D"],
  ["station", "Draw a Force Card"],
  ["station", "Draw thirty cards"],
  ["station", "The Pupil unplugs your Droid"],
  ["station", "The Pupil and the leader lose a turn"],
  ["effect", "Go to Willow Veil"],
  ["effect", "Lose 2 Woodsprites"],
])('%s: "%s" cannot be said, and nothing else is suggested for it', (table, words) => {
  const [doubt] = read(table, words).doubts;
  expect(doubt.answers.map((answer) => answer.words)).toEqual([null]);
  expect(doubt.suggestion).not.toContain("Did you mean");
});

test("a name with a separator in it is one name", () => {
  const names = { room: [{ id: "command", label: "Command and Control" }] };
  const { steps } = new PhraseReader(CARD_VOCABULARY, names).read(
    "Go to Command and Control and roll again.",
  );
  expect(cellOf(steps)).toBe("go to command; roll again");
});

test("story can be left out of a card's effect", () => {
  const [{ answers }] = read("station", "Nobody is looking. Roll again.").doubts;
  expect(cellOf(read("station", answers[0].cell).steps)).toBe("roll again");
});

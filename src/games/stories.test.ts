import { expect, test } from "vitest";
import { builtInEdition } from "../editions/folder.ts";
import { range, sum } from "../engine/lists.ts";
import { loadGame } from "../engine/load.ts";
import { awardsOf, turningPoint } from "../engine/story.ts";
import { story as avatarStory } from "./avatar/text/story.ts";
import { story as deathStarStory } from "./death-star/text/story.ts";
import { findGame } from "./index.ts";
import { playOut } from "./matches.testkit.ts";
import { captives } from "./naboo/rules/armies.ts";
import { story as nabooStory } from "./naboo/text/story.ts";

const lost = (view, pieces, side) => captives(pieces, view.squares, side).length;

test.each([
  ["avatar", 3, {}, avatarStory, (standings, view) => [standings, view.warriors.map(({ points }) => points)]],
  [
    "naboo",
    2,
    { turnLimit: 15 },
    nabooStory,
    ([naboo, federation], view, pieces) => [
      naboo - federation,
      lost(view, pieces, 1) - lost(view, pieces, 0),
    ],
  ],
  [
    "death-star",
    3,
    { pace: "relaxed", headStart: [true, false, false] },
    deathStarStory,
    (standings, view) => [standings, view.players.map(({ planted }) => planted.filter(Boolean).length)],
  ],
])(
  "the story of a game of %s adds up to how it ended, and has an award for everyone",
  async (id, count, options, story, compare) => {
    const game = findGame(id);
    const loaded = await loadGame(game, builtInEdition(id), count, options);
    const { pieces } = loaded.rules;
    const match = playOut(loaded, "medium", 3);
    const players = range(count).map((seat) => ({ name: `P${seat}` }));
    const facts = story(match.events(null), { pieces, options: loaded.options, players }, match.outcome());
    const standings = facts.start.map(
      (start, seat) =>
        start + sum(facts.scorings.filter(({ seats }) => seats.includes(seat)).map(({ amount }) => amount)),
    );
    const [told, real] = compare(standings, match.view(null), pieces);
    expect(told).toEqual(real);
    expect(turningPoint(facts, match.outcome().winners)).toMatch(/^[A-Z].+\.$/);
    for (const seat of range(count)) expect(awardsOf(facts, seat)).not.toEqual([]);
  },
);

test("a Pupil who resigns is not said to have beaten the Rebels", () => {
  const context = { options: { headStart: [] }, players: [{ name: "Ann" }, { name: "Ben" }] };
  const told = (ending) => deathStarStory([{ type: "turned", seat: 0 }], context, { winners: [1], ending });
  expect(told("resigned").otherwise).toBeNull();
  expect(told("planet-destroyed").otherwise).toContain("never recovered");
});

import { expect, test } from "vitest";
import { loadGame } from "../../../engine/load.ts";
import { eventsFor } from "../../../engine/step.ts";
import { playGames } from "../../../lab/simulate.ts";
import { avatar } from "../index.ts";
import { BUILT_IN } from "./position.testkit.ts";
import { advance } from "./reducer.ts";

function onBoard({ active, rda, destruction, pool, deckSize, challenge, completed, hand, warriors }) {
  const figures = warriors.map((warrior) => ({ ...warrior, deeds: null }));
  return { active, rda, destruction, pool, deckSize, challenge, completed, hand, figures };
}

test("a step's events, shown one by one, lead to the board that the step ends with", async () => {
  const loaded = await loadGame(avatar, BUILT_IN, 4);
  const { rules } = loaded;
  for (const { history } of playGames({ loaded, games: 12, seed: 1, bots: ["random"] })) {
    history.slice(1).forEach(({ step, position }, index) => {
      const before = rules.view(history[index].position.state, 0);
      const shown = eventsFor(step.events, 0).reduce((view, event) => advance(view, event, rules), before);
      expect(onBoard(shown)).toEqual(onBoard(rules.view(position.state, 0)));
    });
  }
});

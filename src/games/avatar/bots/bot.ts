import { randomBot } from "../../../engine/random-bot.ts";
import { carefulBot, carelessBot, ranked, type Ranking } from "../../../bots/ranking.ts";
import { search } from "../../../bots/search.ts";
import type { Bot, BotLevel, Rules } from "../../../engine/game.ts";
import { evaluate } from "./evaluation.ts";
import { Lookahead, withoutEarlyCards, withoutManualCards } from "./tactics.ts";
import type { Pieces } from "../rules/pieces.ts";
import { sampleState } from "../rules/view.ts";
import type { Avatar } from "../rules/state.ts";
import { guideFor } from "./search-guide.ts";

const ITERATIONS = 48;

function ranking(pieces: Pieces): Ranking<Avatar> {
  return ({ seat, view, actions, chance }) => {
    const candidates = withoutEarlyCards(view, actions);
    if (candidates.length === 1) return candidates;
    const state = sampleState(view, pieces, chance);
    const lookahead = new Lookahead(pieces, seat, chance, (end) => evaluate(end, pieces, seat));
    return ranked(chance.shuffled(candidates), (action) => lookahead.worthOf(state, action));
  };
}

function botOfLevel(
  level: BotLevel,
  rules: Rules<Avatar>,
  options: Avatar["options"],
  iterations = ITERATIONS,
): Bot<Avatar> {
  switch (level) {
    case "random":
      return randomBot();
    case "easy":
      return carelessBot(ranking(rules.pieces));
    case "medium":
      return carefulBot(ranking(rules.pieces));
    case "hard": {
      // The search plays each seat against the others, which is no way to play together.
      if (options.together) return carefulBot(ranking(rules.pieces));
      const guide = guideFor(rules);
      return { choose: (prompt) => search(guide, prompt, iterations) };
    }
  }
}

export const bot: typeof botOfLevel = (level, rules, options, iterations) => {
  const chooser = botOfLevel(level, rules, options, iterations);
  return {
    choose: (prompt) =>
      chooser.choose({ ...prompt, actions: withoutManualCards(rules.pieces, prompt.actions) }),
  };
};

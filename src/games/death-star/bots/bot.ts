import { randomBot } from "../../../engine/random-bot.ts";
import { carefulBot, carelessBot, ranked, type Ranking } from "../../../bots/ranking.ts";
import { search } from "../../../bots/search.ts";
import type { Bot, BotLevel, Prompt, Rules } from "../../../engine/game.ts";
import type { Action, DeathStar, Options, Situation } from "../rules/state.ts";
import { stationOf } from "../rules/station.ts";
import { guideFor } from "./search-guide.ts";
import { withoutSavedCards } from "./saved-cards.ts";
import { answers, urgentAction, worth } from "./tactics.ts";

const ITERATIONS = 400;

type Ranker = (situation: Situation, prompt: Prompt<DeathStar>) => Action[];

/** Looks one move ahead, as a Rebel or as the Pupil. */
const rankOneMoveAhead: Ranker = (situation, { seat, actions, chance }) => {
  return ranked(answers(situation, actions, chance), (action) => worth(situation, seat, action));
};

export function bot(
  level: BotLevel,
  rules: Rules<DeathStar>,
  options: Options,
  iterations = ITERATIONS,
): Bot<DeathStar> {
  const station = stationOf(rules.pieces);
  const ranking =
    (rank: Ranker): Ranking<DeathStar> =>
    (prompt) => {
      const situation = { state: prompt.view, station, timed: options.pace !== "relaxed" };
      const { seat, actions } = prompt;
      const urgent = urgentAction(
        situation,
        seat,
        level === "hard" ? withoutSavedCards(situation, seat, actions) : actions,
      );
      if (urgent) return [urgent];
      return prompt.mustAct ? rank(situation, prompt) : [];
    };

  switch (level) {
    case "random":
      return randomBot();
    case "easy":
      return carelessBot(ranking(rankOneMoveAhead));
    case "medium":
      return carefulBot(ranking(rankOneMoveAhead));
    case "hard": {
      const guide = guideFor(rules, options);
      return carefulBot(ranking((_situation, prompt) => [search(guide, prompt, iterations)]));
    }
  }
}

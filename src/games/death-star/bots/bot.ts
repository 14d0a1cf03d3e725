import { randomBot } from "../../../engine/random-bot.ts";
import { carefulBot, carelessBot, ranked, type Ranking } from "../../../bots/ranking.ts";
import { search } from "../../../bots/search.ts";
import type { Bot, BotLevel, Prompt, Rules } from "../../../engine/game.ts";
import type { Action, DeathStar, Options, Scene } from "../rules/state.ts";
import { stationOf } from "../rules/station.ts";
import { guideFor } from "./search-guide.ts";
import { thrifty } from "./saved-cards.ts";
import { answers, reflex, worth } from "./tactics.ts";

const ITERATIONS = 400;

type Thought = (scene: Scene, prompt: Prompt<DeathStar>) => Action[];

/** Looks one move ahead, as a Rebel or as the Pupil. */
const glance: Thought = (scene, { seat, actions, chance }) => {
  return ranked(answers(scene, actions, chance), (action) => worth(scene, seat, action));
};

export function bot(
  level: BotLevel,
  rules: Rules<DeathStar>,
  options: Options,
  iterations = ITERATIONS,
): Bot<DeathStar> {
  const station = stationOf(rules.pieces);
  const ranking =
    (think: Thought): Ranking<DeathStar> =>
    (prompt) => {
      const scene = { state: prompt.view, station, timed: options.pace !== "relaxed" };
      const { seat, actions } = prompt;
      const urgent = reflex(scene, seat, level === "hard" ? thrifty(scene, seat, actions) : actions);
      if (urgent) return [urgent];
      return prompt.mustAct ? think(scene, prompt) : [];
    };

  switch (level) {
    case "random":
      return randomBot();
    case "easy":
      return carelessBot(ranking(glance));
    case "medium":
      return carefulBot(ranking(glance));
    case "hard": {
      const guide = guideFor(rules, options);
      return carefulBot(ranking((_scene, prompt) => [search(guide, prompt, iterations)]));
    }
  }
}

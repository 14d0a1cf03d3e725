import { randomBot } from "../../../engine/random-bot.ts";
import { carefulBot, carelessBot, ranked, type Ranking } from "../../../bots/ranking.ts";
import { search } from "../../../bots/search.ts";
import type { Bot, BotLevel, Rules } from "../../../engine/game.ts";
import type { DeathStar, Options } from "../rules/state.ts";
import { stationOf } from "../rules/station.ts";
import { quietSample } from "./quiet-sample.ts";
import { guideFor } from "./search-guide.ts";
import { answers, urgentAction, worth } from "./tactics.ts";

const ITERATIONS = 48;

/** Looks one move ahead, as a Rebel or as the Pupil. */
function ranking(rules: Rules<DeathStar>, { pace }: Options): Ranking<DeathStar> {
  const station = stationOf(rules.pieces);
  return ({ seat, view, actions, mustAct, chance }) => {
    const situation = { state: view, station, timed: pace !== "relaxed" };
    const urgent = urgentAction(situation, seat, actions);
    if (urgent) return [urgent];
    return mustAct
      ? ranked(answers(situation, actions, chance), (action) => worth(situation, seat, action))
      : [];
  };
}

function searchingBot(rules: Rules<DeathStar>, options: Options, iterations: number): Bot<DeathStar> {
  const sampleState: typeof rules.sampleState = (view, chance) => quietSample(rules.pieces, view, chance);
  const guide = guideFor({ ...rules, sampleState }, options);
  const eagerGuide = { ...guide, winChances: guide.eagerChances };
  return {
    choose(prompt) {
      const { seat, view, actions, mustAct, chance } = prompt;
      if (mustAct) return search(eagerGuide, prompt, iterations);
      if (actions.every(({ type }) => type === "roll")) return null;
      return guide.reflex({ state: sampleState(view, chance), seat, actions, chance }) ?? null;
    },
  };
}

export function bot(
  level: BotLevel,
  rules: Rules<DeathStar>,
  options: Options,
  iterations = ITERATIONS,
): Bot<DeathStar> {
  switch (level) {
    case "random":
      return randomBot();
    case "easy":
      return carelessBot(ranking(rules, options));
    case "medium":
      return carefulBot(ranking(rules, options));
    case "hard":
      return searchingBot(rules, options, iterations);
  }
}

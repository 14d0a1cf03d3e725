import { evaluator } from "../../../bots/evaluation.ts";
import { type Candidate, type Decision, type SearchGuide, shortlist } from "../../../bots/search-guide.ts";
import type { Rules } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import type { Action, DeathStar, Options, Situation, State } from "../rules/state.ts";
import { stationOf } from "../rules/station.ts";
import { answers, urgentAction, worth } from "./tactics.ts";
import { countFeatures } from "./features.ts";
import { withoutSavedCards } from "./saved-cards.ts";
import WEIGHTS from "./weights.json" with { type: "json" };

/** Roughly what one step of the board adds to a chance of winning. */
const STEP = 0.005;
/** Early positions say so little about who wins that their weights are mostly noise. */
const EARLIEST_STAGE = 0.4;
const WIDTH = 4;
const MARGIN = 16 * STEP;

const winChancesFrom = evaluator(WEIGHTS);

/** Searches to the end of the turn, through the cards that it may draw and the choices that they bring. */
export function guideFor(rules: Rules<DeathStar>, { pace }: Options): SearchGuide<DeathStar> {
  const station = stationOf(rules.pieces);
  const positionOf = (state: State): Situation => ({ state, station, timed: pace !== "relaxed" });

  function winChances(state: State): number[] {
    const { stage, seats } = countFeatures(positionOf(state));
    return winChancesFrom({ stage: Math.max(EARLIEST_STAGE, stage), seats });
  }

  function candidates({ state, seat, actions, chance }: Decision<DeathStar>): Candidate<Action>[] {
    const situation = positionOf(state);
    const urgent = urgentAction(situation, seat, withoutSavedCards(situation, seat, actions));
    if (urgent) return [{ action: urgent, estimate: 0 }];
    // A combat's three picks come out equal, so the one that is kept is a random one, as it should be.
    const weighed = answers(situation, actions, chance).map((action) => ({
      action,
      estimate: STEP * worth(situation, seat, action),
    }));
    return shortlist(weighed, WIDTH, MARGIN);
  }

  return {
    rules,
    candidates(decision) {
      const found = candidates(decision);
      if (found.length === 1) return found;
      const shift = at(winChances(decision.state), decision.seat) - at(found, 0).estimate;
      return found.map(({ action, estimate }) => ({ action, estimate: estimate + shift }));
    },
    rolloutAction: (decision) => at(candidates(decision), 0).action,
    isHorizon: ({ choices }, turns) => turns >= 1 && choices.length === 0,
    winChances,
    estimateWeight: 0.3,
  };
}

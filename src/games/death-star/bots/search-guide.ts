import type { Weights } from "../../../bots/evaluation.ts";
import { type Candidate, type Decision, type SearchGuide, shortlist } from "../../../bots/search-guide.ts";
import type { Rules } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import type { Action, DeathStar, Options, State } from "../rules/state.ts";
import { stationOf } from "../rules/station.ts";
import { eager } from "./eagerness.ts";
import { Judge } from "./judge.ts";
import { withoutSavedCards } from "./saved-cards.ts";
import { answers, urgentAction } from "./tactics.ts";
import WEIGHTS from "./weights.json" with { type: "json" };

const WIDTH = 4;
const MARGIN = 0.03;

export interface DeathStarGuide extends SearchGuide<DeathStar> {
  /** What is done at once, in or out of turn, if anything is. */
  reflex(decision: Decision<DeathStar>): Action | undefined;
  /** As `winChances`, by the weights that moves are chosen by. */
  eagerChances: (state: State) => number[];
}

/** Searches to the end of the turn, through the cards that it may draw and the choices that they bring. */
export function guideFor(
  rules: Rules<DeathStar>,
  { pace }: Options,
  weights: Weights = WEIGHTS,
): DeathStarGuide {
  const station = stationOf(rules.pieces);
  const timed = pace !== "relaxed";
  const judge = new Judge(station, eager(weights));
  const observer = new Judge(station, weights);

  function reflex({ state, seat, actions, chance }: Decision<DeathStar>): Action | undefined {
    const situation = { state, station, timed };
    return urgentAction(situation, seat, withoutSavedCards(judge, situation, seat, actions, chance));
  }

  function candidates(decision: Decision<DeathStar>): Candidate<Action>[] {
    const { state, seat, actions, chance } = decision;
    const urgent = reflex(decision);
    if (urgent) return [{ action: urgent, estimate: 0 }];
    const situation = { state, station, timed };
    const shuffled = answers(situation, actions, chance);
    // A combat's pick is a random one, as it should be.
    if (shuffled.length === 1 || at(shuffled, 0).type === "pick")
      return [{ action: at(shuffled, 0), estimate: 0 }];
    const estimates = judge.estimates(situation, seat, shuffled);
    return shortlist(
      shuffled.map((action, index) => ({ action, estimate: at(estimates, index) })),
      WIDTH,
      MARGIN,
    );
  }

  return {
    rules,
    reflex,
    candidates,
    rolloutAction: (decision) => at(candidates(decision), 0).action,
    isHorizon: ({ choices }, turns) => turns >= 1 && choices.length === 0,
    winChances: (state) => observer.winChances({ state, station, timed }),
    eagerChances: (state) => judge.winChances({ state, station, timed }),
    estimateWeight: 0.5,
  };
}

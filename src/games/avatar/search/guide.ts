import { appraise } from "../../../bots/appraisal.ts";
import { type Candidate, type Decision, type Guide, shortlist } from "../../../bots/guide.ts";
import type { Rules, Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { Lookahead, timely } from "../lookahead.ts";
import type { Action, Avatar, State } from "../rules/state.ts";
import { FACE_DOWN, surveyor } from "./survey.ts";
import WEIGHTS from "./weights.json" with { type: "json" };

const WIDTH = 4;
const MARGIN = 0.05;

/** Searches one round ahead, with every player weighing their own turn as far as its end. */
export function guideFor(rules: Rules<Avatar>): Guide<Avatar> {
  const { pieces } = rules;
  const survey = surveyor(pieces);
  const prospects = (state: State): number[] => appraise(survey(state), WEIGHTS);

  function prospect(state: State, seat: Seat): number {
    const winners = state.outcome?.winners;
    return winners ? Number(winners.includes(seat)) / winners.length : at(prospects(state), seat);
  }

  function candidates({ state, seat, actions, chance }: Decision<Avatar>): Candidate<Action>[] {
    const sensible = timely(state, actions);
    if (sensible.length === 1) return [{ action: at(sensible, 0), estimate: 0 }];
    // An estimate must not rest on which cards happen to lie where in this one imagined state.
    const hands = state.hands.map((hand, holder) => (holder === seat ? hand : hand.map(() => FACE_DOWN)));
    const blind = { ...state, hands, deck: state.deck.map(() => FACE_DOWN) };
    const lookahead = new Lookahead(pieces, seat, chance, (end) => prospect(end, seat));
    const weighed = sensible.map((action) => ({ action, estimate: lookahead.worthOf(blind, action) }));
    return shortlist(weighed, WIDTH, MARGIN);
  }

  return {
    rules,
    candidates,
    playout: (decision) => at(candidates(decision), 0).action,
    isHorizon: ({ warriors }, turns) => turns >= warriors.length,
    prospects,
    trust: 0.4,
  };
}

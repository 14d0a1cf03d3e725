import { evaluator } from "../../../bots/evaluation.ts";
import { type Candidate, type Decision, type SearchGuide, shortlist } from "../../../bots/search-guide.ts";
import type { Rules, Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { Lookahead, withoutEarlyCards } from "./tactics.ts";
import type { Action, Avatar, State } from "../rules/state.ts";
import { FACE_DOWN, featureCounter } from "./features.ts";
import WEIGHTS from "./weights.json" with { type: "json" };

const WIDTH = 4;
const MARGIN = 0.05;

const winChancesFrom = evaluator(WEIGHTS);

/** Searches to the end of the turn, through every order of cards, move and action. */
export function guideFor(rules: Rules<Avatar>): SearchGuide<Avatar> {
  const { pieces } = rules;
  const countFeatures = featureCounter(pieces);
  const winChances = (state: State): number[] => winChancesFrom(countFeatures(state));

  function winChanceOf(state: State, seat: Seat): number {
    const winners = state.outcome?.winners;
    return winners ? Number(winners.includes(seat)) / winners.length : at(winChances(state), seat);
  }

  function rankActions(
    { state, seat, actions, chance }: Decision<Avatar>,
    isThorough: boolean,
  ): Candidate<Action>[] {
    // A card before the move can fight where the pawn stands, and still leave it free to go home.
    const sensible = isThorough && state.phase === "movement" ? actions : withoutEarlyCards(state, actions);
    if (sensible.length === 1) return [{ action: at(sensible, 0), estimate: 0 }];
    // An estimate must not rest on which cards happen to lie where in this one sampled state.
    const faceDown = rules.copy(state);
    for (const cards of [faceDown.deck, ...faceDown.hands.toSpliced(seat, 1)]) cards.fill(FACE_DOWN);
    const lookahead = new Lookahead(pieces, seat, chance, (end) => winChanceOf(end, seat));
    const estimateOf = (action: Action): number =>
      isThorough && action.type === "move"
        ? lookahead.worthWithCard(faceDown, action)
        : lookahead.worthOf(faceDown, action);
    return shortlist(
      sensible.map((action) => ({ action, estimate: estimateOf(action) })),
      WIDTH,
      MARGIN,
    );
  }

  return {
    rules,
    candidates: (decision) => rankActions(decision, true),
    rolloutAction: (decision) => at(rankActions(decision, false), 0).action,
    isHorizon: (_state, turns) => turns >= 1,
    winChances,
    estimateWeight: 0.4,
  };
}

import { Evaluator, type Weights } from "../../../bots/evaluation.ts";
import { type Candidate, type Decision, type SearchGuide, shortlist } from "../../../bots/search-guide.ts";
import type { Rules, Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import type { Effect } from "../rules/pieces.ts";
import type { Action, Avatar, State } from "../rules/state.ts";
import { distinctActions } from "./distinct-actions.ts";
import { positionReader } from "./features.ts";
import { FACE_DOWN } from "./hand-features.ts";
import { Lookahead, withoutEarlyCards } from "./tactics.ts";
import WEIGHTS from "./weights.json" with { type: "json" };

const WIDTH = 4;
const MARGIN = 0.05;
/** Only this many of the best moves are weighed again with a card to follow. */
const MOVES_WITH_CARDS = 3;
/** A card that does one of these before the move still leaves the pawn free to go elsewhere. */
const WORTH_DOING_EARLY: Effect["type"][] = ["go", "battle", "defeat"];

/** Searches to the end of the turn, through every order of cards, move and action. */
export function guideFor(rules: Rules<Avatar>, weights: Weights = WEIGHTS): SearchGuide<Avatar> {
  const { pieces } = rules;
  const evaluator = new Evaluator(weights);
  const positionOf = positionReader(pieces);
  const winChances = (state: State): number[] => evaluator.winChances(positionOf(state));
  const isEarlyCard = pieces.cards.map(({ effects }) =>
    effects.some(({ type }) => WORTH_DOING_EARLY.includes(type)),
  );

  function winChanceOf(state: State, seat: Seat): number {
    const winners = state.outcome?.winners;
    return winners ? Number(winners.includes(seat)) / winners.length : at(winChances(state), seat);
  }

  function rankActions(
    { state, seat, actions, chance }: Decision<Avatar>,
    isThorough: boolean,
  ): Candidate<Action>[] {
    const plansCards = isThorough && state.phase === "movement";
    const timely = plansCards
      ? actions.filter((action) => action.type !== "play" || isEarlyCard[action.card])
      : withoutEarlyCards(state, actions);
    const sensible = distinctActions(state, pieces, timely);
    if (sensible.length === 1) return [{ action: at(sensible, 0), estimate: 0 }];
    // An estimate must not rest on which cards happen to lie where in this one sampled state.
    const faceDown = rules.copy(state);
    for (const cards of [faceDown.deck, ...faceDown.hands.toSpliced(seat, 1)]) cards.fill(FACE_DOWN);
    const lookahead = new Lookahead(pieces, seat, chance, (end) => winChanceOf(end, seat), distinctActions);
    const weighed = sensible.map((action) => ({ action, estimate: lookahead.worthOf(faceDown, action) }));
    const moves = plansCards ? weighed.filter(({ action }) => action.type === "move") : [];
    for (const move of moves.sort((one, other) => other.estimate - one.estimate).slice(0, MOVES_WITH_CARDS)) {
      move.estimate = Math.max(move.estimate, lookahead.worthWithCard(faceDown, move.action));
    }
    return shortlist(weighed, WIDTH, MARGIN);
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

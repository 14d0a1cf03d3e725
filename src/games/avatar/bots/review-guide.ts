import { contrast } from "../../../bots/contrast.ts";
import type { Rules } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import type { ReviewGuide } from "../../../engine/review-guide.ts";
import { type Action, type Avatar, copyState } from "../rules/state.ts";
import { REVIEW } from "../text/review.ts";
import { measuresOf } from "./review-measures.ts";
import { guideFor } from "./search-guide.ts";

export function review(
  rules: Rules<Avatar>,
  { together }: Avatar["options"],
): ReviewGuide<Avatar, Rules<Avatar>> | string {
  if (together) return REVIEW.together;
  const { pieces } = rules;
  const isManual = pieces.cards.map(({ effects }) => effects[0]?.type === "manual");

  function isJudged(action: Action): boolean {
    if (action.type === "play") return !at(isManual, action.card);
    return action.type !== "step" && action.type !== "finish" && action.type !== "claim";
  }

  return {
    ...guideFor(rules),
    redeal: (state, chance) =>
      Object.assign(copyState(state), {
        deck: chance.shuffled(state.deck),
        challengeDeck: chance.shuffled(state.challengeDeck),
      }),
    isJudged,
    whyBetter: ({ state, seat, ends }) => contrast(measuresOf(pieces, state, seat), ends),
    notes: isManual.includes(true) ? [REVIEW.hands, REVIEW.manualCards] : [REVIEW.hands],
  };
}

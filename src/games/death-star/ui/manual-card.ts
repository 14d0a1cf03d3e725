import type { GameContext } from "../../../engine/game.ts";
import type { ManualCard } from "../../../widgets/screen.ts";
import type { Action, DeathStar, View } from "../rules/state.ts";
import { CARRIES_OUT, DONE_WITH_CARD } from "../text/labels.ts";

export function manualCard(
  { choices: [choice] }: View,
  { pieces }: GameContext<DeathStar>,
): ManualCard<Action> | null {
  if (choice?.kind !== "manual") return null;
  return {
    seat: choice.seat,
    text: choice.text,
    status: CARRIES_OUT,
    done: { action: { type: "finish" }, label: DONE_WITH_CARD },
    steps: {
      async load() {
        const [{ VOCABULARY }, { namesIn }] = await Promise.all([
          import("../edition/phrases.ts"),
          import("../edition/names.ts"),
        ]);
        return { vocabulary: VOCABULARY, names: namesIn(pieces) };
      },
      action: (phrase) => ({ type: "step", phrase }),
    },
  };
}

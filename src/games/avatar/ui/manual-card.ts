import type { GameContext } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import type { ManualCard } from "../../../widgets/screen.ts";
import { pendingEffect } from "../rules/cards.ts";
import { mayClaim } from "../rules/manual-cards.ts";
import type { Action, Avatar, View } from "../rules/state.ts";
import { MANUAL } from "../text/box.ts";
import { challengeText } from "../text/cards.ts";
import { labelOf } from "../text/labels.ts";

export function manualCard(view: View, { pieces }: GameContext<Avatar>): ManualCard<Action> | null {
  const effect = pendingEffect(view, pieces);
  const moveOf = (action: Action): ManualCard<Action>["done"] => ({
    action,
    label: labelOf(view, pieces, action),
  });
  if (view.challenge !== null && mayClaim(view, pieces)) {
    const text = challengeText(pieces, at(pieces.challenges, view.challenge));
    return { seat: view.active, text, status: MANUAL.mayClaim, done: moveOf({ type: "claim" }) };
  }
  if (effect?.type !== "manual") return null;
  return {
    seat: view.active,
    text: effect.text,
    status: MANUAL.carriesOut,
    done: moveOf({ type: "finish" }),
    steps: {
      async load() {
        const [{ STEPS }, { namesInPlay }] = await Promise.all([
          import("../edition/phrases.ts"),
          import("../edition/names.ts"),
        ]);
        return { vocabulary: STEPS, names: namesInPlay(pieces) };
      },
      action: (phrase) => ({ type: "step", phrase }),
    },
  };
}

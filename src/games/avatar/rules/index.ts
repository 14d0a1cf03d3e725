import { stepReader } from "../../../editions/phrases.ts";
import type { Rules } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { namesInPlay } from "../edition/names.ts";
import { STEPS } from "../edition/phrases.ts";
import { whyNotStep } from "./manual-cards.ts";
import { defaultAction, forcedAction, waitingOn, legalActions } from "./legal.ts";
import { check } from "./check.ts";
import { labelOf } from "../text/labels.ts";
import type { Pieces } from "./pieces.ts";
import { sampleState, viewOf } from "./view.ts";
import { setup } from "./setup.ts";
import { type Avatar, copyState, PRINTED_RULES } from "./state.ts";
import { resign } from "./turns.ts";
import { apply } from "./apply.ts";

export function loadRules(pieces: Pieces, houseRules = PRINTED_RULES): Rules<Avatar> {
  const readStep = stepReader(STEPS, namesInPlay(pieces));
  return {
    pieces,
    setup: (players, step) => setup(pieces, players.length, houseRules, step),
    legalActions: (state, seat) => legalActions(state, pieces, seat, at(state.hands, seat)),
    waitingOn,
    check: (state, seat, action) =>
      action.type === "step" && seat === state.active
        ? whyNotStep(state, pieces, readStep(action.phrase))
        : check(state, pieces, seat, at(state.hands, seat), action),
    apply: (state, _seat, action, step) => apply({ state, pieces, step, readStep }, action),
    view: viewOf,
    sampleState: (view, chance) => sampleState(view, pieces, chance),
    copy: copyState,
    label: (state, _seat, action) => labelOf(state, pieces, action),
    defaultAction: (state) => defaultAction(state, pieces),
    forcedAction: (state, _seat, actions) => forcedAction(state, pieces, actions),
    resign: (state, seat, step) => resign({ state, pieces, step }, seat),
    outcome: (state) => state.outcome,
    turnCounter: (state) => state.turns,
  };
}

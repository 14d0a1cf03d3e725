import type { Rules } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { legalActions, refusalOf, actionsBesidesCards } from "./legal.ts";
import { labelOf } from "../text/labels.ts";
import type { Pieces } from "./pieces.ts";
import { sampleState, viewOf } from "./view.ts";
import { setUp } from "./setup.ts";
import { activeWarrior, type Avatar, copyState, PRINTED_RULES } from "./state.ts";
import { applyAction, resign } from "./turns.ts";

export function rulesFor(pieces: Pieces, houseRules = PRINTED_RULES): Rules<Avatar> {
  return {
    pieces,
    setup: (players, step) => setUp(pieces, players.length, houseRules, step),
    legalActions: (state, seat) => legalActions(state, pieces, seat, at(state.hands, seat)),
    waitingOn: (state) => (state.outcome === null ? [state.active] : []),
    check: (state, seat, action) => refusalOf(state, pieces, seat, at(state.hands, seat), action),
    apply: (state, _seat, action, step) => applyAction({ state, pieces, step }, action),
    view: viewOf,
    sampleState: (view, chance) => sampleState(view, pieces, chance),
    copy: copyState,
    label: (state, _seat, action) => labelOf(state, pieces, action),
    defaultAction(state) {
      const staying = state.phase === "movement" && state.pending === null;
      return staying
        ? { type: "move", to: activeWarrior(state).place }
        : at(actionsBesidesCards(state, pieces), 0);
    },
    resign: (state, seat, step) => resign({ state, pieces, step }, seat),
    outcome: (state) => state.outcome,
    turns: (state) => state.turns,
  };
}

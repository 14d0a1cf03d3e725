import type { Rules } from "../../../engine/game.ts";
import type { Shooter } from "../physics/shooter.ts";
import { label } from "../text/labels.ts";
import { apply } from "./apply.ts";
import { copyState, type Naboo, type Options } from "./state.ts";
import { boardOf } from "./board.ts";
import { check } from "./check.ts";
import { defaultAction, forcedAction, legalActions, waitingOn } from "./legal.ts";
import type { Pieces } from "./pieces.ts";
import { setup } from "./setup.ts";
import { resign } from "./turns.ts";
import { sampleState, viewOf } from "./view.ts";

export function loadRules(pieces: Pieces, options: Options, shooter: Shooter): Rules<Naboo> {
  const board = boardOf(pieces);
  const config = { board, options };
  return {
    pieces,
    setup: (players) => setup(pieces, options, players),
    legalActions: (state, seat) => legalActions(config, state, seat),
    waitingOn: (state) => waitingOn(config, state),
    check: (state, seat, action) => check(config, state, seat, action),
    apply: (state, seat, action, step) => apply({ board, options, state, step }, shooter, seat, action),
    view: viewOf,
    sampleState,
    copy: copyState,
    label: (state, _seat, action) => label(config, state, action),
    defaultAction: (state, seat) => defaultAction(config, state, seat),
    forcedAction: (state, _seat, actions) => forcedAction(state, actions),
    resign: (state, seat, step) => resign({ board, options, state, step }, seat),
    outcome: ({ phase }) => (phase.name === "over" ? phase.outcome : null),
    turnCounter: ({ turns }) => turns,
  };
}

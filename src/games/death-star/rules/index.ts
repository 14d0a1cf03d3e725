import { stepReader } from "../../../editions/phrases.ts";
import type { Rules, StepContext, WallClock } from "../../../engine/game.ts";
import { namesIn } from "../edition/names.ts";
import { VOCABULARY } from "../edition/phrases.ts";
import { whyNotStep } from "./manual-cards.ts";
import * as clock from "./clock.ts";
import { apply, takeForcedSteps } from "./apply.ts";
import { resign } from "./turns.ts";
import { defaultAction, forcedAction, legalActions, waitingOn } from "./legal.ts";
import { label } from "../text/labels.ts";
import { check } from "./check.ts";
import { setup } from "./setup.ts";
import { sampleState, viewOf } from "./view.ts";
import type { DeathStar, Event, Options, RuleContext, Situation, State } from "./state.ts";
import { stationOf } from "./station.ts";
import { copyPublicState } from "./public-state.ts";

function copyState(state: State): State {
  const { dataDeck, forceDeck, tape, nextCue, firstPick } = state;
  return Object.assign(copyPublicState(state), { dataDeck, forceDeck, tape, nextCue, firstPick });
}

export function loadRules(edition: DeathStar["edition"], options: Options): Rules<DeathStar> {
  const station = stationOf(edition.pieces);
  const timed = options.pace !== "relaxed";
  const readStep = stepReader(VOCABULARY, namesIn(edition.pieces));
  const situation = (state: State): Situation => ({ state, station, timed });
  const context = (state: State, step: StepContext<Event>): RuleContext => ({
    state,
    station,
    timed,
    step,
    chain: 0,
    readStep,
  });
  const wallClock: WallClock<DeathStar> = {
    nextCue: clock.nextCue,
    applyCue: (state, step) => clock.applyCue(context(state, step)),
    botActsAt: (state, seat) => clock.botActsAt(situation(state), seat),
    deadline: (state, seat) => clock.deadline(situation(state), seat),
    pausable: options.pace === "race",
  };

  return {
    pieces: edition.pieces,
    setup: (players, step) => setup(edition, options, players, step.chance),
    legalActions: (state, seat) => legalActions(situation(state), seat),
    waitingOn: (state) => waitingOn(situation(state)),
    check: (state, seat, action) =>
      action.type === "step"
        ? whyNotStep(situation(state), seat, readStep(action.phrase))
        : check(situation(state), seat, action),
    apply: (state, seat, action, step) => apply(context(state, step), seat, action),
    view: viewOf,
    sampleState: (view, chance) => sampleState(edition, options, view, chance),
    copy: copyState,
    label: (state, seat, action) => label(situation(state), seat, action),
    defaultAction: (state, seat, chance) => defaultAction(situation(state), seat, chance),
    forcedAction: (_state, _seat, actions) => forcedAction(actions),
    resign(state, seat, step) {
      resign(context(state, step), seat);
      takeForcedSteps(context(state, step));
    },
    outcome: (state) => state.outcome,
    turnCounter: (state) => state.turns,
    ...(timed && { clock: wallClock }),
  };
}

import type { Rules, StepContext, WallClock } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import * as clock from "./clock.ts";
import { apply, legalActions, requiredActions, resign, waitingOn } from "./flow.ts";
import { label } from "../text/labels.ts";
import { nextTarget } from "./mission.ts";
import { check } from "../text/refusals.ts";
import { sampleState, setup } from "./setup.ts";
import type { DeathStar, Event, Options, Play, Scene, State } from "./state.ts";
import { stationOf } from "./station.ts";
import { copyTable } from "./public-state.ts";

function copy(state: State): State {
  const { dataDeck, forceDeck, tape, nextCue, firstPick } = state;
  return Object.assign(copyTable(state), { dataDeck, forceDeck, tape, nextCue, firstPick });
}

export function loadRules(edition: DeathStar["edition"], options: Options): Rules<DeathStar> {
  const station = stationOf(edition.pieces);
  const timed = options.pace !== "relaxed";
  const scene = (state: State): Scene => ({ state, station, timed });
  const play = (state: State, turn: StepContext<Event>): Play => ({ state, station, timed, turn, chain: 0 });
  const wallClock: WallClock<DeathStar> = {
    nextCue: clock.nextCue,
    applyCue: (state, turn) => clock.applyCue(play(state, turn)),
    botActsAt: (state, seat) => clock.botActsAt(scene(state), seat),
    deadline: (state, seat) => clock.deadline(scene(state), seat),
    pausable: options.pace === "race",
  };

  return {
    pieces: edition.pieces,
    setup: (players, turn) => setup(edition, options, players, turn.chance),
    legalActions: (state, seat) => legalActions(scene(state), seat),
    waitingOn: (state) => waitingOn(scene(state)),
    check: (state, seat, action) => check(scene(state), seat, action),
    apply: (state, seat, action, turn) => apply(play(state, turn), seat, action),
    view(state, viewer) {
      const [choice] = state.choices;
      const isOwn = choice?.kind === "duel" && choice.picked === viewer;
      return Object.assign(copyTable(state), { ownPick: isOwn ? state.firstPick : null });
    },
    sampleState: (view, chance) => sampleState(edition, options, view, chance),
    copy,
    label: (state, seat, action) => label(scene(state), seat, action),
    defaultAction(state, seat, chance) {
      const actions = requiredActions(scene(state));
      const target = nextTarget(scene(state), seat);
      const plant = actions.find((action) => action.type === "move" && action.to === target);
      const stay = actions.find(({ type }) => type === "stay");
      const walks = actions.filter((action) => action.type === "move" && action.piece === "figure");
      return plant ?? stay ?? (walks.length > 0 ? at(walks, 0) : chance.pick(actions));
    },
    resign: (state, seat, turn) => resign(play(state, turn), seat),
    outcome: (state) => state.outcome,
    turns: (state) => state.turns,
    ...(timed && { clock: wallClock }),
  };
}

import type { Weights } from "../../../bots/evaluation.ts";
import { type Candidate, type Decision, type SearchGuide, shortlist } from "../../../bots/search-guide.ts";
import { at, range } from "../../../engine/lists.ts";
import { sideOfSeat } from "../rules/armies.ts";
import { loadRules } from "../rules/index.ts";
import { enemyOf, type Pieces } from "../rules/pieces.ts";
import type { Action, AimHelp, Naboo, Options, State } from "../rules/state.ts";
import { chanceAfterAction, plannerSource } from "./action-chances.ts";
import { battlefieldOf } from "./battlefield.ts";
import type { Planner } from "./planner.ts";
import { modelShooter } from "./shot-model.ts";
import { withoutRepicking } from "./tactics.ts";

const WIDTH = 4;
const MARGIN = 0.02;

/** The chance of the side whose turn it is, once it has hit the wall. */
function chanceInTurn(planner: Planner, { phase }: State, bestChoice: () => number): number {
  if (phase.name === "roll") return planner.slot(phase.to);
  if (phase.name === "defend") return planner.fight(phase.figure, phase.target, phase.opened);
  return Math.max(planner.idle, bestChoice());
}

/** Looks to the end of the turn on the model of shots. A listed shot stands for one taken by hand. */
export function guideFor(pieces: Pieces, options: Options, weights?: Weights): SearchGuide<Naboo> {
  const aimHelp = range(4).map((): AimHelp => "steady");
  const rules = loadRules(pieces, { ...options, aimHelp }, modelShooter(pieces));
  const field = battlefieldOf(pieces, options, weights);
  const plannerFor = plannerSource(() => field);

  function chanceOfMover(state: State): number {
    const { name } = state.phase;
    if (name === "opening") return 0.5;
    if (name === "wall" || name === "draw-offer" || name === "over") {
      return 1 - field.chanceAfter(state.squares, enemyOf(sideOfSeat(state.seat)));
    }
    const planner = plannerFor(state);
    return chanceInTurn(planner, state, () => {
      const actions = rules.waitingOn(state).flatMap((seat) => rules.legalActions(state, seat));
      return Math.max(...actions.map((action) => chanceAfterAction(field, planner, state, action)));
    });
  }

  function winChances(state: State): number[] {
    const { seat, players } = state;
    const chance = chanceOfMover(state);
    // Partners split a win.
    return range(players).map(
      (each) => ((sideOfSeat(each) === sideOfSeat(seat) ? chance : 1 - chance) * 2) / players,
    );
  }

  function candidates({ state, seat, actions }: Decision<Naboo>): Candidate<Action>[] {
    if (state.phase.name === "draw-offer") {
      const estimate = at(winChances(state), seat);
      return [{ action: { type: "answer-draw", accept: estimate < 1 / state.players }, estimate }];
    }
    const planner = plannerFor(state);
    const weighed = withoutRepicking(state, actions).map((action) => ({
      action,
      estimate: chanceAfterAction(field, planner, state, action) * (2 / state.players),
    }));
    return shortlist(weighed, WIDTH, MARGIN);
  }

  return {
    rules,
    candidates,
    rolloutAction: (decision) => at(candidates(decision), 0).action,
    isHorizon: (_state, turns) => turns >= 1,
    winChances,
    estimateWeight: 0.8,
  };
}

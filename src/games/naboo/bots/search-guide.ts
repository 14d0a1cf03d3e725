import { Evaluator, type Weights } from "../../../bots/evaluation.ts";
import { type Candidate, type Decision, type SearchGuide, shortlist } from "../../../bots/search-guide.ts";
import { at, range, sum } from "../../../engine/lists.ts";
import { army, sideOfSeat } from "../rules/armies.ts";
import { type Board, boardOf } from "../rules/board.ts";
import { stepsFor } from "../rules/dice.ts";
import { loadRules } from "../rules/index.ts";
import { enemyOf, type Pieces, type Side, SIDES } from "../rules/pieces.ts";
import type { Action, AimHelp, Naboo, Options, Placement, State } from "../rules/state.ts";
import type { Evaluation } from "./evaluation.ts";
import { positionReader } from "./features.ts";
import { goalsOf } from "./goals.ts";
import { type Battlefield, Planner } from "./planner.ts";
import { modelShooter } from "./shot-model.ts";
import { ShotOdds } from "./shot-odds.ts";
import { isLongBattle, withoutRepicking } from "./tactics.ts";
import WEIGHTS from "./weights.json" with { type: "json" };

const WIDTH = 4;
const MARGIN = 0.02;
/** Doing nothing is a little worse than a move that gains nothing. */
const IDLENESS = 1e-6;

function chanceAfterTurn(board: Board, weights: Weights): Evaluation {
  const evaluator = new Evaluator(weights);
  const positionOf = positionReader(board);
  const armies = SIDES.map((side) => army(board, side));

  function hasWon(squares: Placement, side: Side): boolean {
    const own = at(armies, side);
    return (
      board.zones.every(({ square }) => own.includes(squares.indexOf(square))) ||
      at(armies, enemyOf(side)).every((figure) => squares[figure] === null)
    );
  }

  return (squares, side) => {
    if (hasWon(squares, enemyOf(side))) return 0;
    return hasWon(squares, side) ? 1 : at(evaluator.winChances(positionOf(squares, enemyOf(side))), side);
  };
}

/** The chance of winning that an action leaves to the side whose turn it is. */
function chanceAfterAction(
  { board, shotOdds }: Battlefield,
  planner: Planner,
  state: State,
  action: Action,
): number {
  const { phase } = state;
  if (action.type === "shoot-at-slot") {
    const odds = shotOdds.ofSlots(sideOfSeat(state.seat), action.slot);
    const isShunned = isLongBattle(state) && board.wall[action.slot] === "launch";
    return isShunned ? 0 : sum(board.wall.map((slot, index) => at(odds, index) * planner.slot(slot)));
  }
  if (action.type === "shoot-at-figure") return planner.launch(action.figure) - 2 * IDLENESS;
  if (action.type === "offer-draw") return -1;
  if (phase.name === "escape" && action.type === "free")
    return planner.escape(phase.left, action.figure) - IDLENESS;
  if (phase.name === "escape" && action.type === "free-most") return planner.escape(phase.left);
  if (phase.name === "move" && action.type === "pick")
    return planner.bestMoveOf(action.figure, stepsFor(phase.roll));
  if (phase.name === "move" && action.type === "move") return planner.move(phase.figure ?? 0, action.to);
  if (phase.name === "attack" && action.type === "attack")
    return planner.fight(phase.figure, action.figure, phase.opened);
  if (phase.name === "attack" && action.type === "advance" && phase.opened !== null) {
    return planner.advance(phase.figure, phase.opened);
  }
  return phase.name === "move" && isLongBattle(state) ? -1 : planner.idle - IDLENESS;
}

/** The same chance, once the wall has been hit and before the next choice is made. */
function chanceInTurn(planner: Planner, { phase }: State, bestChoice: () => number): number {
  if (phase.name === "roll") return planner.slot(phase.to);
  if (phase.name === "defend") return planner.fight(phase.figure, phase.target, phase.opened);
  return Math.max(planner.idle, bestChoice());
}

/** Searches to the end of the turn on the model of shots. A listed shot stands for one taken by hand. */
export function guideFor(pieces: Pieces, options: Options, weights: Weights = WEIGHTS): SearchGuide<Naboo> {
  const board = boardOf(pieces);
  const aimHelp = range(4).map((): AimHelp => "steady");
  const rules = loadRules(pieces, { ...options, aimHelp }, modelShooter(pieces));
  const chanceAfter = chanceAfterTurn(board, weights);
  const field = { board, options, goals: goalsOf(board), shotOdds: new ShotOdds(board), chanceAfter };
  let last: { key: string; planner: Planner } | undefined;

  /** The steps of one turn share what was worked out, until a figure moves. */
  function plannerFor(state: State): Planner {
    const key = `${state.players} ${state.seat} ${state.squares.join()}`;
    if (last?.key !== key) last = { key, planner: new Planner(field, state, sideOfSeat(state.seat)) };
    return last.planner;
  }

  function chanceOfMover(state: State): number {
    const { name } = state.phase;
    if (name === "opening") return 0.5;
    if (name === "wall" || name === "draw-offer" || name === "over") {
      return 1 - chanceAfter(state.squares, enemyOf(sideOfSeat(state.seat)));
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

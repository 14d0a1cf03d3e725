import { evaluator } from "../../../bots/evaluation.ts";
import { type Candidate, type Decision, type SearchGuide, shortlist } from "../../../bots/search-guide.ts";
import { at, range } from "../../../engine/lists.ts";
import { sideOfSeat } from "../rules/armies.ts";
import { type Board, boardOf } from "../rules/board.ts";
import { loadRules } from "../rules/index.ts";
import { enemyOf, type Pieces } from "../rules/pieces.ts";
import type { Action, AimHelp, Naboo, Options } from "../rules/state.ts";
import type { Evaluation } from "./evaluation.ts";
import { featureCounter } from "./features.ts";
import { modelShooter } from "./shot-model.ts";
import { actionWeigher, withoutRepicking } from "./tactics.ts";
import WEIGHTS from "./weights.json" with { type: "json" };

const WIDTH = 4;
const MARGIN = 0.04;

const winChancesFrom = evaluator(WEIGHTS);
/** Tactics counts in units of which a whole win is worth about this many. */
const WIN = 200;

/** A side's chance of winning once its turn has left the figures so. */
function chanceAfterTurn(board: Board): Evaluation {
  const countFeatures = featureCounter(board);
  return (squares, side) => {
    const counted = countFeatures(squares, enemyOf(side));
    const [own, enemy] = [at(counted.seats, side), at(counted.seats, enemyOf(side))];
    if (own.figures === 0 || enemy.zones === board.zones.length) return 0;
    if (enemy.figures === 0 || own.zones === board.zones.length) return 1;
    return at(winChancesFrom(counted), side);
  };
}

/** Searches to the end of the turn on the model of shots. A listed shot stands for one taken by hand. */
export function guideFor(pieces: Pieces, options: Options): SearchGuide<Naboo> {
  const board = boardOf(pieces);
  const aimHelp = range(4).map((): AimHelp => "steady");
  const chanceOf = chanceAfterTurn(board);
  const weigher = actionWeigher({ board, options }, (squares, side) => WIN * chanceOf(squares, side), 1);

  function candidates({ state, seat, actions }: Decision<Naboo>): Candidate<Action>[] {
    const side = sideOfSeat(seat);
    const now = chanceOf(state.squares, side);
    if (state.phase.name === "draw-offer") {
      return [{ action: { type: "answer-draw", accept: now < 0.5 }, estimate: now }];
    }
    const gainOf = weigher(state, side);
    const weighed = withoutRepicking(state, actions).map((action) => ({
      action,
      estimate: Math.min(2, now + gainOf(action) / WIN) * (2 / state.players),
    }));
    return shortlist(weighed, WIDTH, MARGIN);
  }

  return {
    rules: loadRules(pieces, { ...options, aimHelp }, modelShooter(pieces)),
    candidates,
    rolloutAction: (decision) => at(candidates(decision), 0).action,
    isHorizon: (_state, turns) => turns >= 1,
    winChances({ squares, seat, players }) {
      const waiting = enemyOf(sideOfSeat(seat));
      const chance = chanceOf(squares, waiting);
      // Partners split a win.
      return range(players).map(
        (each) => ((sideOfSeat(each) === waiting ? chance : 1 - chance) * 2) / players,
      );
    },
    estimateWeight: 0.3,
  };
}

import { ranked } from "../../../bots/ranking.ts";
import { best } from "../../../engine/lists.ts";
import { movable, routes } from "../rules/movement.ts";
import { nextSeat } from "../rules/armies.ts";
import { enemyOf } from "../rules/pieces.ts";
import type { Action, PhaseOf, State } from "../rules/state.ts";
import { chanceAfterAction, plannerSource } from "./action-chances.ts";
import type { Battlefield } from "./battlefield.ts";
import { Planner } from "./planner.ts";

/** The weight of the enemy's best reply against the evaluation's own verdict. Their errors partly cancel. */
const REPLY_WEIGHT = 0.7;

/** The same battlefield, with each position judged by the enemy's best use of the turn after this one. */
function withReplies(field: Battlefield, state: State): Battlefield {
  const seat = nextSeat(state);
  return {
    ...field,
    chanceAfter(squares, side) {
      const atSight = field.chanceAfter(squares, side);
      if (atSight === 0 || atSight === 1) return atSight;
      const reply = new Planner(field, { ...state, squares, seat }, enemyOf(side)).bestShot();
      return (1 - REPLY_WEIGHT) * atSight + REPLY_WEIGHT * (1 - reply);
    },
  };
}

/**
 * Nothing is hidden in this game and its dice have few faces, so they are averaged exactly, where a tree search would
 * sample them. A fight, and the best `width` of all moves, are judged by the enemy's reply too.
 */
export class ReplySearch {
  readonly plannerFor: (state: State) => Planner;
  private readonly deepPlannerFor: (state: State) => Planner;

  constructor(
    private readonly field: Battlefield,
    private readonly width: number,
  ) {
    this.plannerFor = plannerSource(() => field);
    this.deepPlannerFor = plannerSource((state) => withReplies(field, state));
  }

  choose(state: State, actions: Action[]): Action {
    const { field, width } = this;
    const { phase } = state;
    if (phase.name === "move") return this.chooseMove(state, phase);
    if (phase.name === "draw-offer") {
      // The offer comes from the side whose turn it is.
      return { type: "answer-draw", accept: this.plannerFor(state).bestShot() > 0.5 };
    }
    const planner =
      phase.name === "attack" && width > 1 ? this.deepPlannerFor(state) : this.plannerFor(state);
    return best(actions, (action) => chanceAfterAction(field, planner, state, action));
  }

  /** Once a figure is picked it is moved, so that a bot cannot dither between two. */
  private chooseMove(state: State, phase: PhaseOf<"move">): Action {
    const { field, width } = this;
    const planner = this.plannerFor(state);
    const moves = (phase.figure === null ? movable(field, state) : [phase.figure]).flatMap((figure) =>
      [...routes(field.board, state.squares, figure, phase.roll).keys()].map((to) => ({ figure, to })),
    );
    const leading = ranked(moves, ({ figure, to }) => planner.move(figure, to)).slice(0, width);
    if (leading.length === 0) return { type: "pass" };
    const judge = width > 1 ? this.deepPlannerFor(state) : planner;
    const { figure, to } = best(leading, (move) => judge.move(move.figure, move.to));
    if (judge.move(figure, to) < judge.idle) return { type: "pass" };
    return figure === phase.figure ? { type: "move", to } : { type: "pick", figure };
  }
}

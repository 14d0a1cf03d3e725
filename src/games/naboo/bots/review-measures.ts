import type { Measure } from "../../../bots/contrast.ts";
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { army, holderOf, sideOfSeat, standing } from "../rules/armies.ts";
import type { Board } from "../rules/board.ts";
import { enemyOf, type Side } from "../rules/pieces.ts";
import type { State } from "../rules/state.ts";
import { GAINS } from "../text/review.ts";
import { squaresOf } from "./evaluation.ts";
import { type Goal, goalsOf } from "./goals.ts";

/** What a turn that began as `before` can leave a seat's side with. */
export function measuresOf(board: Board, before: State, seat: Seat): Measure<State>[] {
  const side = sideOfSeat(seat);
  const enemy = enemyOf(side);
  const goals = goalsOf(board);
  const figuresOf = ({ squares }: State, of: Side): number => standing(board, squares, of).length;

  /** From the side's nearest figure that holds no zone. A side without one is as far off as can be. */
  function stepsTo({ steps }: Goal, { squares }: State, of: Side): number {
    const free = squaresOf(squares, army(board, of)).filter((square) =>
      goals.every((goal) => goal.square !== square),
    );
    return Math.min(board.columns + board.rows, ...free.map((square) => at(steps, square)));
  }

  const zones = board.zones.flatMap((zone, index): Measure<State>[] => {
    const goal = at(goals, index);
    const holder = ({ squares }: State): Side | null => holderOf(board, squares, zone);
    const isOurs = holder(before) === side;
    const isTheirs = holder(before) === enemy;
    return [
      { of: (state) => holder(state) === side, worth: 0.2, wording: GAINS.holds(zone.name, isOurs) },
      { of: (state) => isTheirs && holder(state) === null, worth: 0.15, wording: GAINS.clears(zone.name) },
      {
        // Taking the zone has its own sentence, so it is counted here as no change.
        of: (state) => stepsTo(goal, !isOurs && holder(state) === side ? before : state, side),
        worth: isOurs ? -0.004 : -0.012,
        wording: isOurs ? GAINS.guards(zone.name) : GAINS.nears(zone.name),
      },
      {
        of: (state) => stepsTo(goal, state, enemy),
        worth: isTheirs ? 0.004 : 0.015,
        wording: GAINS.keepsEnemyFrom(zone.name),
      },
    ];
  });

  return [
    {
      of: ({ phase }) => phase.name === "over" && phase.outcome.winners.includes(seat),
      worth: 0.6,
      wording: GAINS.wins,
    },
    ...zones,
    {
      of: (state) => figuresOf(before, enemy) - figuresOf(state, enemy),
      worth: 0.03,
      wording: GAINS.captures,
    },
    { of: (state) => figuresOf(state, side), worth: 0.03, wording: GAINS.figures },
  ];
}

import { sideOfSeat } from "../rules/armies.ts";
import { stepsFor } from "../rules/dice.ts";
import type { Action, State } from "../rules/state.ts";
import type { Battlefield } from "./battlefield.ts";
import { Planner } from "./planner.ts";
import { isLongBattle } from "./tactics.ts";

/** Doing nothing is a little worse than a move that gains nothing. */
const IDLENESS = 1e-6;

/** The chance of winning that an action leaves to the side whose turn it is. */
export function chanceAfterAction(
  { board }: Battlefield,
  planner: Planner,
  state: State,
  action: Action,
): number {
  const { phase } = state;
  if (action.type === "shoot-at-slot") {
    const isShunned = isLongBattle(state) && board.wall[action.slot] === "launch";
    return isShunned ? 0 : planner.shotAt(action.slot);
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

/** Gives the planner for a state. The steps of one turn share it, until a figure moves. */
export function plannerSource(fieldFor: (state: State) => Battlefield): (state: State) => Planner {
  let last: { key: string; planner: Planner } | undefined;
  return (state) => {
    const key = `${state.players} ${state.seat} ${state.turns % 2} ${state.squares.join()}`;
    if (last?.key !== key)
      last = { key, planner: new Planner(fieldFor(state), state, sideOfSeat(state.seat)) };
    return last.planner;
  };
}

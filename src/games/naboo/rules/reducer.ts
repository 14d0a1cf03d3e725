import type { Reducer, Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { nextSeat, people, sideOfSeat } from "./armies.ts";
import type { Pieces } from "./pieces.ts";
import type { Event, RuleContext, State } from "./state.ts";

/** An event names who plays a turn, which may be a partner, so whose turn it is comes from the order of play. */
function countTurn(state: State, player: Seat): void {
  state.seat = state.turns === 0 ? sideOfSeat(player) : nextSeat(state);
  state.turns += 1;
}

/** A phase that no event settles, such as the choice after a roll, is set by the rules. */
export const applyEvent: Reducer<State, Event, Pieces> = (state, event) => {
  const { phase, squares } = state;
  switch (event.type) {
    case "turn-began":
      countTurn(state, event.seat);
      state.phase = { name: "wall", misses: 0, drawOffered: false };
      break;
    case "idled":
      // A turn that is lost has no "turn-began".
      if (event.why === "no-figures") countTurn(state, event.seat);
      break;
    case "wall-missed":
      if (phase.name === "wall") state.phase = { ...phase, misses: phase.misses + 1 };
      break;
    case "shot-judged":
      for (const { figure } of event.captured) state.squares = state.squares.with(figure, null);
      break;
    case "moved":
      state.squares = squares.with(event.figure, at(event.path, event.path.length - 1));
      break;
    case "fight-won":
      state.squares = squares.with(event.loser, null);
      break;
    case "freed":
      state.squares = squares.with(event.figure, event.square);
      break;
    case "draw-offered": {
      const unasked = people(state).filter((seat) => seat !== event.seat);
      if (phase.name === "wall") state.phase = { name: "draw-offer", misses: phase.misses, unasked };
      break;
    }
    case "draw-declined":
      if (phase.name === "draw-offer")
        state.phase = { name: "wall", misses: phase.misses, drawOffered: true };
      break;
    case "resigned":
      state.resigned = [...state.resigned, event.seat];
      break;
    default:
  }
};

/** How a rule changes the state: it applies an event, and tells everyone. */
export function emit({ state, board, step }: RuleContext, event: Event): void {
  applyEvent(state, event, board);
  step.emit(event);
}

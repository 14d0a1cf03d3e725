import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { nextSeat, people, sideOfSeat } from "./armies.ts";
import type { Figure, Square } from "./pieces.ts";
import type { Event, State } from "./state.ts";

/** An event names who plays a turn, which may be a partner, so whose turn it is comes from the order of play. */
function withNextTurn(state: State, player: Seat): State {
  const seat = state.turns === 0 ? sideOfSeat(player) : nextSeat(state);
  return { ...state, seat, turns: state.turns + 1 };
}

function withFigureOn(state: State, figure: Figure, square: Square | null): State {
  return { ...state, squares: state.squares.with(figure, square) };
}

/**
 * The state after an event. The rules make these changes only by emitting it, and the screen makes them as it
 * shows it. A phase that no event settles, such as the choice after a roll, is set by the rules.
 */
export function applyEvent(state: State, event: Event): State {
  const { phase } = state;
  switch (event.type) {
    case "turn-began":
      return { ...withNextTurn(state, event.seat), phase: { name: "wall", misses: 0, drawOffered: false } };
    case "idled":
      // A turn that is lost has no "turn-began".
      return event.why === "no-figures" ? withNextTurn(state, event.seat) : state;
    case "wall-missed":
      return phase.name === "wall" ? { ...state, phase: { ...phase, misses: phase.misses + 1 } } : state;
    case "shot-judged":
      return event.captured.reduce((next, { figure }) => withFigureOn(next, figure, null), state);
    case "moved":
      return withFigureOn(state, event.figure, at(event.path, event.path.length - 1));
    case "fight-won":
      return withFigureOn(state, event.loser, null);
    case "freed":
      return withFigureOn(state, event.figure, event.square);
    case "draw-offered": {
      if (phase.name !== "wall") return state;
      const unasked = people(state).filter((seat) => seat !== event.seat);
      return { ...state, phase: { name: "draw-offer", misses: phase.misses, unasked } };
    }
    case "draw-declined":
      if (phase.name !== "draw-offer") return state;
      return { ...state, phase: { name: "wall", misses: phase.misses, drawOffered: true } };
    case "resigned":
      return { ...state, resigned: [...state.resigned, event.seat] };
    default:
      return state;
  }
}

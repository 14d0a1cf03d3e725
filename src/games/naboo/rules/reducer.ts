import { at } from "../../../engine/lists.ts";
import type { Event, State } from "./state.ts";

/** Keeps only what is drawn in step with the events; the step's own view follows them. */
export function advance(view: State, event: Event): State {
  const { squares } = view;
  switch (event.type) {
    case "turn-began":
      return {
        ...view,
        seat: event.seat,
        turns: view.turns + 1,
        phase: { name: "wall", misses: 0, drawOffered: false },
      };
    case "shot-judged": {
      const captured = event.captured.map(({ figure }) => figure);
      return {
        ...view,
        squares: squares.map((square, figure) => (captured.includes(figure) ? null : square)),
      };
    }
    case "moved":
      return { ...view, squares: squares.with(event.figure, at(event.path, event.path.length - 1)) };
    case "fight-won":
      return { ...view, squares: squares.with(event.loser, null) };
    case "freed":
      return { ...view, squares: squares.with(event.figure, event.square) };
    default:
      return view;
  }
}

import type { Pieces } from "./pieces.ts";
import { applyEvent } from "./reducer.ts";
import { copyState, type Event, type State } from "./state.ts";

/** Nothing is hidden, so every view is the whole state. */
export function viewOf(state: State): State {
  return copyState(state);
}

/** A new view with an event applied to it. */
export function viewAfter(before: State, event: Event, pieces: Pieces): State {
  const view = copyState(before);
  applyEvent(view, event, pieces);
  return view;
}

export function sampleState(view: State): State {
  return copyState(view);
}

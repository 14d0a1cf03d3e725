import type { Seat, GameTypes, Tagged, Viewer } from "./game.ts";

/** What makes a game move on. */
export type Input<Action = Tagged> =
  | { kind: "setup" }
  | { kind: "action"; seat: Seat; action: Action }
  | { kind: "cue" }
  | { kind: "undo"; seat: Seat }
  | { kind: "resign"; seat: Seat };

/** An event with its audience: everyone, only one seat, or all but one. */
export interface AddressedEvent<Event = Tagged> {
  event: Event;
  only?: Seat;
  except?: Seat;
}

export interface Step<S extends GameTypes = GameTypes> {
  input: Input<S["action"]>;
  /** Play time. */
  at: number;
  /** How much of the key stream the game has used after this step. */
  draws: number;
  events: AddressedEvent<S["event"]>[];
  undoable: boolean;
}

/** The states that one seat can still go back to, latest first. */
interface UndoStack<State> {
  seat: Seat;
  state: State;
  earlier: UndoStack<State> | null;
}

/** A game between two steps. Never changed once made. */
export interface Position<S extends GameTypes = GameTypes> {
  state: S["state"];
  at: number;
  draws: number;
  /** Steps so far, the set-up included. */
  steps: number;
  resigned: Seat[];
  trail: UndoStack<S["state"]> | null;
}

/** A player who changes their mind for ever must not fill the memory. */
export const MOST_UNDOS = 20;

function cutTo<State>(length: number, trail: UndoStack<State> | null): UndoStack<State> | null {
  return trail && length > 0
    ? { seat: trail.seat, state: trail.state, earlier: cutTo(length - 1, trail.earlier) }
    : null;
}

function undoStackAfter<S extends GameTypes>(
  before: Position<S>,
  { input, undoable }: Step<S>,
): Position<S>["trail"] {
  if (input.kind === "undo") return before.trail?.earlier ?? null;
  if (input.kind !== "action" || !undoable) return null;
  const earlier = before.trail?.seat === input.seat ? cutTo(MOST_UNDOS - 1, before.trail) : null;
  return { seat: input.seat, state: before.state, earlier };
}

/** The position after a step that led to `state`. It runs no rules, so stored steps go through it too. */
export function positionAfter<S extends GameTypes>(
  before: Position<S> | null,
  step: Step<S>,
  state: S["state"],
): Position<S> {
  const { at, draws, input } = step;
  if (before === null) return { state, at, draws, steps: 1, resigned: [], trail: null };
  const resigned = input.kind === "resign" ? [...before.resigned, input.seat] : before.resigned;
  return { state, at, draws, steps: before.steps + 1, resigned, trail: undoStackAfter(before, step) };
}

export function eventsFor<Event>(addressed: readonly AddressedEvent<Event>[], viewer: Viewer): Event[] {
  return addressed
    .filter(({ only, except }) => (only === undefined ? except !== viewer : only === viewer))
    .map(({ event }) => event);
}

/** The position with each of its states, those that undo can bring back too, passed through `change`. */
export function withStates(position: Position, change: (state: object) => object): Position {
  const changed = (trail: Position["trail"]): Position["trail"] =>
    trail && { seat: trail.seat, state: change(trail.state), earlier: changed(trail.earlier) };
  return { ...position, state: change(position.state), trail: changed(position.trail) };
}

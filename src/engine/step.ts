import type { Seat, Shapes, Tagged, Viewer } from "./game.ts";

/** What makes a game move on. */
export type Input<Action = Tagged> =
  | { kind: "setup" }
  | { kind: "action"; seat: Seat; action: Action }
  | { kind: "cue" }
  | { kind: "undo"; seat: Seat }
  | { kind: "resign"; seat: Seat };

/** An event with its audience: everyone, only one seat, or all but one. */
export interface Told<Event = Tagged> {
  event: Event;
  only?: Seat;
  except?: Seat;
}

export interface Step<S extends Shapes = Shapes> {
  input: Input<S["action"]>;
  /** Play time. */
  at: number;
  /** How much of the key stream the game has used after this step. */
  draws: number;
  events: Told<S["event"]>[];
  undoable: boolean;
}

/** The states that one seat can still go back to, latest first. */
interface Trail<State> {
  seat: Seat;
  state: State;
  earlier: Trail<State> | null;
}

/** A game between two steps. Never changed once made. */
export interface Position<S extends Shapes = Shapes> {
  state: S["state"];
  at: number;
  draws: number;
  /** Steps so far, the set-up included. */
  steps: number;
  resigned: Seat[];
  trail: Trail<S["state"]> | null;
}

function trailAfter<S extends Shapes>(
  before: Position<S>,
  { input, undoable }: Step<S>,
): Position<S>["trail"] {
  if (input.kind === "undo") return before.trail?.earlier ?? null;
  if (input.kind !== "action" || !undoable) return null;
  const earlier = before.trail?.seat === input.seat ? before.trail : null;
  return { seat: input.seat, state: before.state, earlier };
}

/** The position after a step that led to `state`. It runs no rules, so stored steps go through it too. */
export function positionAfter<S extends Shapes>(
  before: Position<S> | null,
  step: Step<S>,
  state: S["state"],
): Position<S> {
  const { at, draws, input } = step;
  if (before === null) return { state, at, draws, steps: 1, resigned: [], trail: null };
  const resigned = input.kind === "resign" ? [...before.resigned, input.seat] : before.resigned;
  return { state, at, draws, steps: before.steps + 1, resigned, trail: trailAfter(before, step) };
}

export function eventsFor<Event>(told: readonly Told<Event>[], viewer: Viewer): Event[] {
  return told
    .filter(({ only, except }) => (only === undefined ? except !== viewer : only === viewer))
    .map(({ event }) => event);
}

import { type Chance, KeyStream, quickChance, IntegerStreamChance } from "./chance.ts";
import type {
  EventTraits,
  ForcedAction,
  Game,
  Player,
  Prompt,
  Rules,
  Seat,
  GameTypes,
  StepContext,
} from "./game.ts";
import { Refusal } from "./refusal.ts";
import { parseOrRefuse } from "./schema.ts";
import {
  type Input,
  MOST_UNDOS,
  type Position,
  positionAfter,
  type Step,
  type AddressedEvent,
} from "./step.ts";

export interface StepResult<S extends GameTypes = GameTypes> {
  step: Step<S>;
  position: Position<S>;
}

export interface Move<Action> {
  label: string;
  action: Action;
}

/** As many as a step of a record may hold, so that any game that can be played can also be saved. */
export const MOST_EVENTS_A_STEP = 10_000;

/** The rules did not come to rest after one input. The input has changed nothing. */
export class RunawayStepError extends Error {
  override readonly name = "RunawayStepError";

  constructor() {
    super(
      `One step set off more than ${MOST_EVENTS_A_STEP.toLocaleString("en-GB")} events, so it was stopped. ` +
        "The edition's cards may set each other off without end.",
    );
  }
}

class RecordingContext<Event> implements StepContext<Event> {
  readonly events: AddressedEvent<Event>[] = [];
  readonly chance: Chance;

  constructor(
    stream: KeyStream,
    public draws: number,
    readonly now: number,
  ) {
    this.chance = new IntegerStreamChance(() => stream.word(this.draws++));
  }

  emit(event: Event): void {
    this.add({ event });
  }

  emitSecret(seat: Seat, secret: Event, publicEvent: Event): void {
    this.add({ event: secret, only: seat });
    this.add({ event: publicEvent, except: seat });
  }

  private add(event: AddressedEvent<Event>): void {
    if (this.events.length === MOST_EVENTS_A_STEP) throw new RunawayStepError();
    this.events.push(event);
  }
}

/**
 * Turns a position and an input into the next position, or throws a `Refusal` or a `RunawayStepError`.
 * It keeps no game of its own, so a table can store a result before it lets the result stand.
 */
export class Referee<S extends GameTypes = GameTypes> {
  private readonly gameStream: KeyStream;
  private readonly botStream: KeyStream;

  constructor(
    readonly game: Game<S>,
    readonly rules: Rules<S>,
    readonly players: number,
    key: string,
  ) {
    this.gameStream = new KeyStream(key, 0);
    this.botStream = new KeyStream(key, 1);
  }

  start(players: Player[]): StepResult<S> {
    const step = new RecordingContext<S["event"]>(this.gameStream, 0, 0);
    return this.result(null, { kind: "setup" }, step, this.rules.setup(players, step));
  }

  act(position: Position<S>, seat: Seat, given: unknown, now: number): StepResult<S> {
    this.requirePlaying(position, seat);
    const action = parseOrRefuse(this.game.action, given, `That is not a move in ${this.game.title}`);
    const reason = this.rules.check(position.state, seat, action);
    if (reason !== undefined) throw new Refusal(reason);
    return this.change(position, { kind: "action", seat, action }, now, (state, step) => {
      this.rules.apply(state, seat, action, step);
    });
  }

  resign(position: Position<S>, seat: Seat, now: number): StepResult<S> {
    this.requirePlaying(position, seat);
    return this.change(position, { kind: "resign", seat }, now, (state, step) => {
      this.rules.resign(state, seat, step);
    });
  }

  undo(position: Position<S>, seat: Seat, now: number): StepResult<S> {
    this.requirePlaying(position, seat);
    if (this.rules.clock) throw new Refusal("There is no undo while the clock runs.");
    if (position.trail?.seat !== seat) {
      throw new Refusal(
        `Nothing to undo: you cannot go back past a roll, draw, shot or another player's move, or more than ${MOST_UNDOS} moves.`,
      );
    }
    const step = new RecordingContext<S["event"]>(this.gameStream, position.draws, now);
    return this.result(position, { kind: "undo", seat }, step, position.trail.state);
  }

  /** Applies the next cue if it is due by `now`. Callers run due cues before any other input. */
  cue(position: Position<S>, now: number): StepResult<S> | null {
    const due = this.nextCue(position);
    if (due === null || due > now) return null;
    return this.change(position, { kind: "cue" }, due, (state, step) => {
      this.rules.clock?.applyCue(state, step);
    });
  }

  nextCue(position: Position<S>): number | null {
    const { clock } = this.rules;
    return clock && !this.isOver(position) ? clock.nextCue(position.state) : null;
  }

  isOver(position: Position<S>): boolean {
    return this.rules.outcome(position.state) !== null;
  }

  canUndo(position: Position<S>, seat: Seat): boolean {
    return position.trail?.seat === seat && !this.isOver(position);
  }

  waitingOn(position: Position<S>): Seat[] {
    return this.isOver(position) ? [] : this.rules.waitingOn(position.state);
  }

  legalActions(position: Position<S>, seat: Seat): S["action"][] {
    if (this.isOver(position) || position.resigned.includes(seat)) return [];
    return this.rules.legalActions(position.state, seat);
  }

  moves(position: Position<S>, seat: Seat): Move<S["action"]>[] {
    return this.legalActions(position, seat).map((action) => ({
      label: this.rules.label(position.state, seat, action),
      action,
    }));
  }

  /** What a seat must do now without having a choice. `actions` are its legal ones. */
  forcedAction(position: Position<S>, seat: Seat, actions: S["action"][]): ForcedAction<S["action"]> | null {
    if (!this.waitingOn(position).includes(seat)) return null;
    if (this.rules.forcedAction) return this.rules.forcedAction(position.state, seat, actions);
    const [action, other] = actions;
    return action && !other ? { action, isSecret: true } : null;
  }

  /** What a bot in this seat is told, or `null` if the seat has no action. */
  prompt(position: Position<S>, seat: Seat): Prompt<S> | null {
    const actions = this.legalActions(position, seat);
    if (actions.length === 0) return null;
    const view = this.rules.view(position.state, seat);
    const mustAct = this.waitingOn(position).includes(seat);
    return { seat, view, actions, mustAct, chance: this.botChance(position, seat) };
  }

  defaultAction(position: Position<S>, seat: Seat): S["action"] {
    return this.rules.defaultAction(position.state, seat, this.botChance(position, seat));
  }

  traits(event: S["event"]): EventTraits {
    const type: S["event"]["type"] = event.type;
    return this.game.events[type];
  }

  private botChance(position: Position<S>, seat: Seat): Chance {
    return quickChance(this.botStream.word(position.steps * this.players + seat));
  }

  private requirePlaying(position: Position<S>, seat: Seat): void {
    if (!Number.isInteger(seat) || seat < 0 || seat >= this.players) {
      throw new Refusal(`There is no seat ${seat}: seats run from 0 to ${this.players - 1}.`);
    }
    if (this.isOver(position)) throw new Refusal("The game is over.", "conflict");
    if (position.resigned.includes(seat)) throw new Refusal("You have left this game.", "conflict");
  }

  private change(
    position: Position<S>,
    input: Input<S["action"]>,
    now: number,
    rule: (state: S["state"], step: StepContext<S["event"]>) => void,
  ): StepResult<S> {
    const state = this.rules.copy(position.state);
    const step = new RecordingContext<S["event"]>(
      this.gameStream,
      position.draws,
      Math.max(now, position.at),
    );
    rule(state, step);
    return this.result(position, input, step, state);
  }

  private result(
    before: Position<S> | null,
    input: Input<S["action"]>,
    { now, draws, events }: RecordingContext<S["event"]>,
    state: S["state"],
  ): StepResult<S> {
    const undoable =
      input.kind === "action" &&
      !this.rules.clock &&
      draws === before?.draws &&
      !events.some(({ event }) => this.traits(event).reveals);
    const step = { input, at: now, draws, events, undoable };
    return { step, position: positionAfter(before, step, state) };
  }
}

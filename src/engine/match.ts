import { makeKey, type Seed } from "./chance.ts";
import type { BotLevel, Outcome, Seat, GameTypes, Viewer } from "./game.ts";
import { at, range } from "./lists.ts";
import type { LoadedGame } from "./load.ts";
import { patchBetween } from "./patch.ts";
import { type GameRecord, RECORD_FORMAT } from "./record.ts";
import { type Move, Referee, type StepResult } from "./referee.ts";
import { Refusal } from "./refusal.ts";
import { eventsFor, type Position } from "./step.ts";

export interface MatchSetup {
  seed?: Seed;
  /** The bot in each seat, or `null` for a person. All are people if it is left out. */
  bots?: (BotLevel | null)[];
}

/** One game played in memory, on a clock that moves only when told to. A refused input changes nothing. */
export class Match<S extends GameTypes = GameTypes> {
  readonly referee: Referee<S>;
  readonly bots: (BotLevel | null)[];
  readonly history: StepResult<S>[] = [];
  position: Position<S>;
  /** Play time in milliseconds. */
  now = 0;
  private readonly key: string;

  constructor(
    readonly loaded: LoadedGame<S>,
    { seed, bots }: MatchSetup = {},
  ) {
    this.key = makeKey(seed);
    this.bots = bots ?? range(loaded.players).map(() => null);
    this.referee = new Referee(loaded.game, loaded.rules, loaded.players, this.key);
    const opening = this.referee.start(this.bots.map((bot) => ({ bot: bot !== null })));
    this.history.push(opening);
    this.position = opening.position;
  }

  view(viewer: Viewer): S["view"] {
    return this.loaded.rules.view(this.position.state, viewer);
  }

  moves(seat: Seat): Move<S["action"]>[] {
    return this.referee.moves(this.position, seat);
  }

  waitingOn(): Seat[] {
    return this.referee.waitingOn(this.position);
  }

  outcome(): Outcome | null {
    return this.loaded.rules.outcome(this.position.state);
  }

  nextCue(): number | null {
    return this.referee.nextCue(this.position);
  }

  /** Everything that this viewer has been told so far. */
  events(viewer: Viewer): S["event"][] {
    return this.history.flatMap(({ step }) => eventsFor(step.events, viewer));
  }

  act(seat: Seat, action: unknown): void {
    this.accept(this.referee.act(this.position, seat, action, this.now));
    this.advanceTo(this.now);
  }

  undo(seat: Seat): void {
    this.accept(this.referee.undo(this.position, seat, this.now));
  }

  resign(seat: Seat): void {
    this.accept(this.referee.resign(this.position, seat, this.now));
    this.advanceTo(this.now);
  }

  /** Moves play time on, applying each cue on the way. */
  advanceTo(time: number): void {
    if (!Number.isFinite(time) || time < this.now) {
      throw new Refusal(`Play time is ${this.now} ms and cannot move to ${time}.`);
    }
    this.now = time;
    for (let cue = this.referee.cue(this.position, time); cue; cue = this.referee.cue(this.position, time)) {
      this.accept(cue);
    }
  }

  record(): GameRecord {
    const { game, options, edition } = this.loaded;
    return {
      gamenight: "record",
      format: RECORD_FORMAT,
      game: game.id,
      stateVersion: game.stateVersion,
      rulesVersion: game.rulesVersion,
      seats: this.bots.map((bot, seat) => ({ name: `Player ${seat + 1}`, bot })),
      options,
      edition,
      key: this.key,
      steps: this.history.map(({ step, position }, index) => {
        const before = index === 0 ? null : at(this.history, index - 1).position.state;
        return { ...step, patch: patchBetween(before, position.state) };
      }),
      outcome: this.outcome(),
    };
  }

  private accept(result: StepResult<S>): void {
    this.history.push(result);
    this.position = result.position;
  }
}

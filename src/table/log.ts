import type { Game, Seat } from "../engine/game.ts";
import { liftEvents, liftState } from "../engine/migration.ts";
import { patchBetween, patched } from "../engine/patch.ts";
import type { Ruling } from "../engine/referee.ts";
import { type Position, positionAfter, type Told, withStates } from "../engine/step.ts";
import type { Room } from "./config.ts";
import type { Checkpoint, Row, StoredPlay } from "./store.ts";
import { newStamp } from "./tokens.ts";

const STEPS_A_CHECKPOINT = 50;
export const RECENT_STEPS = 100;

const readEvents: (text: string) => Told[] = JSON.parse;

export interface RecentStep {
  seq: number;
  stamp: number;
  /** As JSON. As objects, these would be half of all that the garbage collector has to walk. */
  eventsText: string;
  notice: string | undefined;
  actionId: string | undefined;
}

/** What one step does. */
export interface Change {
  room?: Room;
  ruling?: Ruling;
  notice?: string;
  actionId?: string;
}

/** What a table's log adds up to. It runs no rules, so a later change to them cannot break a saved game. */
export class Ledger {
  seq = -1;
  stamp = 0;
  room: Room;
  /** `null` until play starts. */
  position: Position | null = null;
  /** The events of the game's latest step. */
  latest: Told[] = [];
  readonly recent: RecentStep[] = [];
  /** The step of each action among the recent ones. */
  readonly accepted = new Map<string, number>();
  private latestAt = -1;
  private actedAt: Checkpoint["actedAt"] = {};
  private undoneAt = -1;
  private checkpointAt = 0;
  /** The state as the log has it, which may be in an older shape than `position`'s. */
  private stored: { state: object; version: number } | null = null;

  /** `rows` run to the end of the log, from its start or from before its last checkpoint. */
  constructor(
    private readonly game: Game,
    rows: Row[],
  ) {
    const start = Math.max(
      0,
      rows.findLastIndex(({ checkpoint }) => checkpoint),
    );
    const first = rows[start];
    const room = first?.checkpoint?.room ?? first?.room;
    if (!first || !room) throw new Error("The table's log does not begin with its room");
    this.room = room;
    for (const row of rows.slice(0, start)) this.remember(row);
    if (first.checkpoint) this.restore(first.seq - 1, first.checkpoint);
    for (const row of rows.slice(start)) this.add(row);
  }

  /** `state` is the row's outcome, where the caller has it and its patch need not be applied. */
  add(row: Row, state?: object): void {
    const { seq, play } = row;
    if (seq !== this.seq + 1) throw new Error(`The table's log jumps from ${this.seq} to ${seq}`);
    if (play) this.addPlay(seq, play, state);
    this.seq = seq;
    this.stamp = row.stamp;
    this.room = row.room ?? this.room;
    if (row.checkpoint) this.checkpointAt = seq;
    this.remember(row);
  }

  /** Whether the seat has acted, or a move was taken back, since the step that its player saw. */
  isStale(seat: Seat, seen: number): boolean {
    return seen < Math.max(this.undoneAt, this.actedAt[seat] ?? -1);
  }

  eventsOf({ seq, eventsText }: RecentStep): Told[] {
    return seq === this.latestAt ? this.latest : readEvents(eventsText);
  }

  hasSeen(stamp: number): boolean {
    return this.recent.findLast((step) => step.stamp === stamp) !== undefined;
  }

  nextRow({ ruling, room, notice, actionId }: Change): Row {
    const isCurrent = this.stored?.version === this.game.stateVersion;
    const play = ruling && storedPlay(this.game, ruling, isCurrent ? this.position : null);
    const checkpoint = isCurrent || this.stored === null ? this.dueCheckpoint() : undefined;
    return { seq: this.seq + 1, stamp: newStamp(), room, notice, actionId, play, checkpoint };
  }

  /** While moves can be undone it holds their states too, so it waits a while for a step when none can. */
  private dueCheckpoint(): Checkpoint | undefined {
    const { room, position, actedAt, undoneAt } = this;
    if (this.seq + 1 - this.checkpointAt < STEPS_A_CHECKPOINT * (position?.trail ? 2 : 1)) return undefined;
    return { room, position, stateVersion: this.game.stateVersion, actedAt: { ...actedAt }, undoneAt };
  }

  private restore(seq: number, { position, stateVersion, actedAt, undoneAt }: Checkpoint): void {
    this.seq = seq;
    this.actedAt = actedAt;
    this.undoneAt = undoneAt;
    this.stored = position && { state: position.state, version: stateVersion };
    this.position = position && withStates(position, (state) => liftState(this.game, state, stateVersion));
  }

  private remember({ seq, stamp, play, notice, actionId }: Row): void {
    const events = play ? liftEvents(this.game, play.events, play.stateVersion) : [];
    if (play) {
      this.latest = events;
      this.latestAt = seq;
    }
    this.recent.push({ seq, stamp, eventsText: JSON.stringify(events), notice, actionId });
    if (actionId !== undefined) this.accepted.set(actionId, seq);
    const forgotten = this.recent.length > RECENT_STEPS ? this.recent.shift() : undefined;
    if (forgotten?.actionId !== undefined) this.accepted.delete(forgotten.actionId);
  }

  private addPlay(seq: number, play: StoredPlay, known: object | undefined): void {
    const state = known ?? patched(play.snapshot ? null : (this.stored?.state ?? null), play.patch);
    const lifted = known ?? liftState(this.game, state, play.stateVersion);
    this.position = positionAfter(this.position, play, lifted);
    this.stored = { state, version: play.stateVersion };
    if (play.input.kind === "action") this.actedAt[play.input.seat] = seq;
    if (play.input.kind === "undo") this.undoneAt = seq;
  }
}

/** A snapshot if there is no position `before` to patch. */
export function storedPlay(game: Game, { step, position }: Ruling, before: Position | null): StoredPlay {
  const { stateVersion, rulesVersion } = game;
  const patch = patchBetween(before?.state ?? null, position.state);
  const { input, at, draws, events, undoable } = step;
  return { input, at, draws, events, undoable, patch, snapshot: before === null, stateVersion, rulesVersion };
}

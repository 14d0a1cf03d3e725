import type { Game, Seat } from "../engine/game.ts";
import { liftEvents, liftState } from "../engine/migration.ts";
import { patchBetween, patched } from "../engine/patch.ts";
import type { Ruling } from "../engine/referee.ts";
import { type Position, positionAfter, type Told } from "../engine/step.ts";
import type { Room } from "./room.ts";
import type { Row, StoredPlay } from "./store.ts";

const STEPS_A_SNAPSHOT = 50;
const RECENT_STEPS = 200;

export interface RecentStep {
  seq: number;
  events: Told[];
  notice: string | undefined;
}

/** What a table's log adds up to. It runs no rules, so a later change to them cannot break a saved game. */
export class Ledger {
  seq = -1;
  room: Room;
  /** `null` until play starts. */
  position: Position | null = null;
  readonly recent: RecentStep[] = [];
  /** The step at which each action id was accepted. */
  readonly accepted = new Map<string, number>();
  private readonly actedAt = new Map<Seat, number>();
  private undoneAt = -1;
  /** The state as the log has it, which may be in an older shape than `position`'s. */
  private stored: { state: object; version: number } | null = null;
  private sinceSnapshot = 0;

  constructor(
    private readonly game: Game,
    rows: Row[],
  ) {
    const room = rows[0]?.room;
    if (!room) throw new Error("The table's log does not begin with its room");
    this.room = room;
    const lastSnapshot = rows.findLastIndex(({ play }) => play?.snapshot);
    // Nothing can be undone past a snapshot, so the states before the last one are not needed.
    for (const [index, row] of rows.entries()) this.add(row, index < lastSnapshot ? {} : undefined);
  }

  /** `state` is the row's outcome, where the caller has it and its patch need not be applied. */
  add(row: Row, state?: object): void {
    if (row.seq !== this.seq + 1) throw new Error(`The table's log jumps from ${this.seq} to ${row.seq}`);
    const { seq, play, notice } = row;
    const events = play ? liftEvents(this.game, play.events, play.stateVersion) : [];
    if (play) this.addPlay(seq, play, state);
    this.seq = seq;
    this.room = row.room ?? this.room;
    if (row.actionId !== undefined) this.accepted.set(row.actionId, seq);
    this.recent.push({ seq, events, notice });
    if (this.recent.length > RECENT_STEPS) this.recent.shift();
  }

  /** Whether the seat has acted, or a move was taken back, since the step that its player saw. */
  isStale(seat: Seat, seen: number): boolean {
    return seen < Math.max(this.undoneAt, this.actedAt.get(seat) ?? -1);
  }

  toStore(ruling: Ruling): StoredPlay {
    const isDue = this.sinceSnapshot >= STEPS_A_SNAPSHOT && ruling.position.trail === null;
    const isCurrent = this.stored?.version === this.game.stateVersion;
    return storedPlay(this.game, ruling, isCurrent && !isDue ? this.position : null);
  }

  private addPlay(seq: number, play: StoredPlay, known: object | undefined): void {
    const state = known ?? patched(play.snapshot ? null : (this.stored?.state ?? null), play.patch);
    this.stored = { state, version: play.stateVersion };
    this.sinceSnapshot = play.snapshot ? 0 : this.sinceSnapshot + 1;
    const lifted = known ?? liftState(this.game, state, play.stateVersion);
    const position = positionAfter(this.position, play, lifted);
    this.position = play.snapshot ? { ...position, trail: null } : position;
    if (play.input.kind === "action") this.actedAt.set(play.input.seat, seq);
    if (play.input.kind === "undo") this.undoneAt = seq;
  }
}

/** A snapshot if there is no position `before` to patch. */
export function storedPlay(game: Game, { step, position }: Ruling, before: Position | null): StoredPlay {
  const { stateVersion, rulesVersion } = game;
  const patch = patchBetween(before?.state ?? null, position.state);
  return { ...step, patch, snapshot: before === null, stateVersion, rulesVersion };
}

import type { Game } from "../engine/game.ts";
import type { LoadedGame } from "../engine/load.ts";
import { Referee } from "../engine/referee.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Presence, Pulse, TableInfo } from "../protocol/messages.ts";
import type { Play } from "./timing.ts";
import { Audience, type Watcher } from "./connections.ts";
import { Autopilot } from "./auto-player.ts";
import { frameFor } from "./frames.ts";
import type { Change, Ledger } from "./log.ts";
import { asDamage, loadFor, NO_SUCH_TABLE, openingOf, readSaved, type Saved } from "./saved-table.ts";
import { isEmpty, Peers, together } from "./peers.ts";
import type { PlayClock } from "./play-clock.ts";
import type { Bulletin, Ports } from "./environment.ts";
import { isPerson, type Room } from "./config.ts";
import type { Header, Row } from "./store.ts";

const COUNTDOWN = 3000;

/** A game with people at it. Nothing here changes, and nobody is told, until the store has the step. */
export class Table {
  readonly header: Header;
  readonly game: Game;
  readonly edition: TableInfo["edition"];
  readonly audience = new Audience(this);
  readonly autopilot: Autopilot;
  ledger: Ledger;
  clock: PlayClock;
  loaded: LoadedGame | null;
  /** Why this copy of the table takes no more changes. */
  closure: Refusal | null = null;
  private referee: Referee | null = null;
  private readonly peers: Peers;
  private queue: Promise<unknown> = Promise.resolve();
  private isAsking = false;
  private ownStamp: number | null = null;

  private constructor(
    saved: Saved,
    private readonly ports: Ports,
  ) {
    this.header = saved.header;
    this.game = saved.game;
    this.edition = saved.edition;
    this.ledger = saved.ledger;
    this.clock = saved.clock;
    this.loaded = saved.loaded;
    this.autopilot = new Autopilot(this, ports);
    this.peers = new Peers(saved.header.id, ports, {
      describe: () => ({
        stamp: this.ledger.stamp,
        presence: this.audience.presence(),
        clock: this.clock.reading(),
      }),
      hear: (bulletin) => void this.hear(bulletin).catch((fault: unknown) => this.report(fault)),
    });
    this.useRules(saved.loaded);
  }

  static async open(id: string, ports: Ports): Promise<Table> {
    const table = new Table(await readSaved(id, ports), ports);
    asDamage(() => frameFor(table, null, -1));
    await table.peers.greet();
    table.settle();
    return table;
  }

  get room(): Room {
    return this.ledger.room;
  }

  /** `null` in the lobby. */
  get play(): Play | null {
    const { referee, room } = this;
    const { position, latest } = this.ledger;
    return referee && position && { referee, position, room, latest };
  }

  /** The game, if it is neither over nor halted. */
  runningPlay(): Play | null {
    const { play } = this;
    return play && !this.closure && !play.room.halt && !play.referee.isOver(play.position) ? play : null;
  }

  /** Whether another server stored the last step, and so will most likely ask the next bot. */
  get isUnderstudy(): boolean {
    return this.ownStamp !== this.ledger.stamp && this.peers.presences.length > 0;
  }

  /** Whether anyone is connected here, or there is work to do that no other server will see to. */
  get isNeeded(): boolean {
    return this.audience.size > 0 || (!this.autopilot.isIdle && this.peers.presences.every(isEmpty));
  }

  /** Those who are connected to any server. */
  presence(): Presence {
    const { presences } = this.peers;
    const here = this.audience.presence();
    return presences.length === 0 ? here : together([here, ...presences]);
  }

  pulse(): Pulse {
    return { presence: this.presence(), clock: this.clock.reading() };
  }

  join(watcher: Watcher): void {
    if (this.closure) throw this.closure;
    this.audience.add(watcher);
    this.presenceChanged();
    this.peers.announce();
  }

  leave(watcher: Watcher): void {
    if (!this.audience.remove(watcher)) return;
    this.presenceChanged();
    this.peers.announce();
  }

  /**
   * Applies the cues that are due, then what `decide` answers. Changes wait their turn, and `decide` is
   * asked again if another writer stores a step first. Answers the table's step number.
   */
  change(decide: () => Change | null): Promise<number> {
    return this.inTurn(async () => {
      for (;;) {
        if (this.closure) throw this.closure;
        const cue = this.dueCue();
        let change: Change | null;
        try {
          change = cue ?? decide();
        } catch (fault) {
          // A refusal stands only if it was not made on an old copy.
          if (fault instanceof Refusal && this.ports.relay && (await this.readOn())) continue;
          throw fault;
        }
        if (change === null) return this.ledger.seq;
        const seq = await this.commit(change);
        if (seq !== null && cue === null) return seq;
      }
    });
  }

  /** Reads the steps that another writer has stored. */
  async catchUp(): Promise<void> {
    await this.inTurn(() => this.readOn());
  }

  /** Makes sure that this copy is not behind a store that others write to. */
  async refresh(): Promise<void> {
    if (!this.ports.relay) return;
    const asked = this.ledger.stamp;
    const stamp = await this.ports.store.lastStamp(this.header.id);
    if (stamp !== asked && stamp !== this.ledger.stamp) await this.catchUp();
  }

  /** The step of an action that was chosen at `seen`, if that is too long ago for the ledger to know. */
  async stepOfOldAction(actionId: string, seen: number): Promise<number | null> {
    const { seq, recent } = this.ledger;
    return seen < seq - recent.length ? this.ports.store.stepOfAction(this.header.id, actionId) : null;
  }

  /** Called every second. The clock is wound only while the store answers. */
  async tend(): Promise<void> {
    if (this.peers.tend()) this.presenceChanged();
    if (this.isAsking) return;
    this.isAsking = true;
    try {
      if (this.isNeeded || !this.clock.isHeld) await this.refresh();
      if (!this.clock.isHeld) await this.markPlayTime();
      if (this.clock.wind()) this.presenceChanged();
    } finally {
      this.isAsking = false;
    }
  }

  /** Stops its timers, and settles when the step under way has been stored. */
  async close(closure: Refusal): Promise<void> {
    this.shut(closure);
    await this.queue;
  }

  /** The table is gone from the store. */
  abandon(message: string): void {
    this.shut(new Refusal(NO_SUCH_TABLE, "missing"));
    this.audience.dismissAll(message);
  }

  private shut(closure: Refusal): void {
    this.closure ??= closure;
    this.settle();
    this.peers.leave();
  }

  private report(fault: unknown): void {
    this.ports.report(fault, this.header.id);
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private dueCue(): Change | null {
    const play = this.runningPlay();
    const ruling = play?.referee.cue(play.position, this.clock.now());
    return ruling ? { ruling } : null;
  }

  /** Answers the step's number, or `null` if another writer was first. */
  private async commit(change: Change): Promise<number | null> {
    const { ledger, header, ports } = this;
    const lobby = ledger.position === null ? change.room : undefined;
    const ruling = lobby ? await openingOf(header, lobby, ports.shelf) : change.ruling;
    const row = ledger.nextRow(lobby ? { ...change, ruling } : change);
    this.ownStamp = row.stamp;
    if (await ports.store.append(header.id, row, ledger.stamp)) {
      if (lobby && ruling) this.useRules(await loadFor(header, lobby, ports.shelf));
      this.add(row, ruling?.position.state);
      this.settle();
      this.peers.announce();
      return row.seq;
    }
    await this.readOn();
    return null;
  }

  private add(row: Row, state?: object): void {
    this.ledger.add(row, state);
    const { play } = this;
    if (play && row.play) this.autopilot.allowFor(play, play.latest);
    if (row.room) this.audience.reviewRoles();
  }

  /** Answers whether anything was new to this copy. */
  private async readOn(): Promise<boolean> {
    const [known, ...rows] = await this.ports.store.rows(this.header.id, this.ledger.seq - 1);
    if (known?.stamp !== this.ledger.stamp) return this.reopen();
    if (rows.length === 0) return false;
    if (!this.referee && rows.some(({ play }) => play)) {
      const room = rows.findLast((row) => row.room)?.room ?? this.room;
      this.useRules(await loadFor(this.header, room, this.ports.shelf));
    }
    for (const row of rows) asDamage(() => this.add(row));
    this.settle();
    return true;
  }

  /** The store has not got this copy's last step: it was restored from a backup, or the table was deleted. */
  private async reopen(): Promise<true> {
    const saved = await readSaved(this.header.id, this.ports).catch((fault: unknown) => {
      if (fault instanceof Refusal && fault.kind === "missing") this.abandon("This table has been deleted.");
      throw fault;
    });
    this.ledger = saved.ledger;
    this.clock = saved.clock;
    this.useRules(saved.loaded);
    this.audience.reviewRoles();
    this.audience.startOver();
    this.settle();
    return true;
  }

  private useRules(loaded: LoadedGame | null): void {
    this.loaded = loaded;
    this.referee = loaded && new Referee(loaded.game, loaded.rules, loaded.players, this.header.key);
  }

  private async hear({ stamp, clock }: Bulletin): Promise<void> {
    this.keepTime();
    if (!this.ledger.hasSeen(stamp))
      await this.inTurn(async () => this.ledger.hasSeen(stamp) || this.readOn());
    // A clock that goes with another step may be from before a pause, or from a history that was lost.
    if (stamp === this.ledger.stamp) this.clock.follow(clock);
    this.presenceChanged();
  }

  /** Stores how far a wall clock or a turn timer has run, so that a restart goes on from there. */
  private async markPlayTime(): Promise<void> {
    const isTimed = this.referee?.rules.clock !== undefined || this.room.turnSeconds !== null;
    if (isTimed) await this.ports.store.markPlayTime(this.header.id, this.clock.now());
  }

  private presenceChanged(): void {
    this.keepTime();
    this.audience.pulseIfChanged();
    this.settle();
  }

  /** A step stands once it is stored, so a fault in telling of it is not the caller's. */
  private settle(): void {
    try {
      this.keepTime();
      this.audience.update();
      this.autopilot.plan();
    } catch (fault) {
      this.report(fault);
    }
  }

  /** Play time passes while a player is here. A table of bots plays for whoever looks on. */
  private keepTime(): void {
    const { room, clock } = this;
    const play = this.runningPlay();
    const presence = this.presence();
    const isAttended = room.seats.some(isPerson) ? presence.seats.length > 0 : !isEmpty(presence);
    clock.reach(this.ledger.position?.at ?? 0);
    if (play && isAttended) clock.run(play.referee.rules.clock && room.tempo !== "instant" ? COUNTDOWN : 0);
    else if (!clock.isHeld) {
      clock.hold();
      this.markPlayTime().catch((fault: unknown) => this.report(fault));
    }
  }
}

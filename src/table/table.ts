import type { Game } from "../engine/game.ts";
import type { LoadedGame } from "../engine/load.ts";
import { Referee, type Ruling } from "../engine/referee.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Pulse, TableInfo } from "../protocol/messages.ts";
import type { Play } from "./agenda.ts";
import { Audience, type Watcher } from "./audience.ts";
import { Autopilot } from "./autopilot.ts";
import { Ledger } from "./ledger.ts";
import { loadFor, openingOf } from "./opening.ts";
import { PlayClock } from "./play-clock.ts";
import type { Ports } from "./ports.ts";
import { isPerson, type Room } from "./room.ts";
import type { Header, Row } from "./store.ts";

const COUNTDOWN = 3000;

export const NO_SUCH_TABLE = "There is no such table. It may have been deleted, or the link cut short.";

/** What one step does. */
export interface Change {
  room?: Room;
  ruling?: Ruling;
  notice?: string;
  actionId?: string;
}

/** A game with people at it. Nothing here changes, and nobody is told, until the store has the step. */
export class Table {
  readonly ledger: Ledger;
  readonly clock: PlayClock;
  readonly audience = new Audience(this);
  readonly autopilot: Autopilot;
  loaded: LoadedGame | null = null;
  private referee: Referee | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  private constructor(
    readonly header: Header,
    readonly game: Game,
    readonly edition: TableInfo["edition"],
    private readonly ports: Ports,
    rows: Row[],
  ) {
    this.ledger = new Ledger(game, rows);
    this.clock = new PlayClock(() => ports.scheduler.now(), 0);
    this.autopilot = new Autopilot(this, ports);
  }

  static async open(id: string, ports: Ports): Promise<Table> {
    const found = await ports.store.find(id);
    if (found === null) throw new Refusal(NO_SUCH_TABLE, "missing");
    const { header, playTime } = found;
    const game = ports.shelf.game(header.game);
    const edition = await ports.shelf.describeEdition(game, header.editionId);
    const table = new Table(header, game, edition, ports, await ports.store.rows(id, -1));
    table.clock.reach(playTime);
    await table.loadRules();
    table.settle();
    return table;
  }

  get room(): Room {
    return this.ledger.room;
  }

  /** `null` in the lobby. */
  get play(): Play | null {
    const { referee, room } = this;
    const { position } = this.ledger;
    return referee && position && { referee, position, room };
  }

  /** The game, if it is neither over nor halted. */
  runningPlay(): Play | null {
    const { play } = this;
    return play && !this.isClosed && !play.room.halt && !play.referee.isOver(play.position) ? play : null;
  }

  pulse(): Pulse {
    return { presence: this.audience.presence(), clock: this.clock.reading() };
  }

  join(watcher: Watcher): void {
    if (this.isClosed) throw new Refusal(NO_SUCH_TABLE, "missing");
    this.audience.add(watcher);
    this.presenceChanged();
  }

  leave(watcher: Watcher): void {
    if (this.audience.remove(watcher)) this.presenceChanged();
  }

  /**
   * Applies the cues that are due, then what `decide` answers. Changes wait their turn, and `decide` is
   * asked again if another writer stores a step first. Answers the table's step number.
   */
  change(decide: () => Change | null): Promise<number> {
    return this.inTurn(async () => {
      for (;;) {
        if (this.isClosed) throw new Refusal(NO_SUCH_TABLE, "missing");
        const cue = this.dueCue();
        const change = cue ?? decide();
        if (change === null) return this.ledger.seq;
        const isStored = await this.commit(change);
        if (isStored && cue === null) return this.ledger.seq;
        if (!isStored && !(await this.readOn())) throw new Refusal(NO_SUCH_TABLE, "missing");
      }
    });
  }

  /** Reads the steps that another writer has stored. */
  async catchUp(): Promise<void> {
    await this.inTurn(() => this.readOn());
  }

  /** Stores how far a wall clock has run, so that a restart goes on from there. */
  async markPlayTime(): Promise<void> {
    if (this.referee?.rules.clock) await this.ports.store.markPlayTime(this.header.id, this.clock.now());
  }

  /** Stops its timers, and settles when the step under way has been stored. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.autopilot.plan();
    await this.queue;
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

  private async commit({ ruling: given, ...change }: Change): Promise<boolean> {
    const { ledger, header, ports } = this;
    const lobby = ledger.position === null ? change.room : undefined;
    const ruling = lobby ? await openingOf(header, lobby, ports.shelf) : given;
    const row: Row = { seq: ledger.seq + 1, ...change, play: ruling && ledger.toStore(ruling) };
    if (!(await this.append(row))) return false;
    if (ruling) await this.loadRules(change.room);
    ledger.add(row, ruling?.position.state);
    const { play } = this;
    if (play && ruling) this.autopilot.allowFor(play, ruling.step.events);
    if (change.room) this.audience.reviewRoles();
    this.settle();
    return true;
  }

  private async append(row: Row): Promise<boolean> {
    try {
      return await this.ports.store.append(this.header.id, row);
    } catch (fault) {
      this.ports.report(fault, this.header.id);
      throw new Refusal(
        "That could not be saved: the disk is full or the database is away. Try again.",
        "unavailable",
      );
    }
  }

  private async readOn(): Promise<boolean> {
    const rows = await this.ports.store.rows(this.header.id, this.ledger.seq);
    if (rows.some(({ play }) => play))
      await this.loadRules(rows.findLast(({ room }) => room)?.room ?? this.room);
    for (const row of rows) this.ledger.add(row);
    this.audience.reviewRoles();
    this.settle();
    return rows.length > 0;
  }

  /** `room` is given when a step that starts play is about to be added. */
  private async loadRules(room?: Room): Promise<void> {
    if (this.referee || (!room && this.ledger.position === null)) return;
    const loaded = await loadFor(this.header, room ?? this.room, this.ports.shelf);
    this.loaded = loaded;
    this.referee = new Referee(loaded.game, loaded.rules, loaded.players, this.header.key);
  }

  private presenceChanged(): void {
    const wasRunning = this.clock.running;
    this.setClock();
    this.audience.pulse();
    this.settle();
    if (wasRunning && !this.clock.running) {
      this.markPlayTime().catch((fault: unknown) => this.ports.report(fault, this.header.id));
    }
  }

  private settle(): void {
    this.setClock();
    this.audience.update();
    this.autopilot.plan();
  }

  /** Play time passes while a player is here. A table of bots plays for whoever looks on. */
  private setClock(): void {
    const { room, audience, clock } = this;
    const play = this.runningPlay();
    const isAttended = room.seats.some(isPerson) ? audience.presence().seats.length > 0 : audience.size > 0;
    clock.reach(this.ledger.position?.at ?? 0);
    if (!play || !isAttended) clock.hold();
    else clock.run(play.referee.rules.clock && room.tempo !== "instant" ? COUNTDOWN : 0);
  }
}

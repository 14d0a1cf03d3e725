import PQueue from "p-queue";
import type { Seat } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import type { LiveMessage, SentLiveMessage } from "../protocol/live.ts";
import type { Connected, Presence } from "../protocol/messages.ts";
import type { Act } from "../protocol/requests.ts";
import { Absences } from "./absences.ts";
import { type Connection, Connections } from "./connections.ts";
import { decide, type Decision, type TableRequest } from "./decide.ts";
import type { PeerMessage, TableEnvironment } from "./environment.ts";
import { frameFor } from "./frames.ts";
import { LiveMessages } from "./live-messages.ts";
import type { Change, TableLog } from "./log.ts";
import { actionIdOf } from "./moves.ts";
import { PlayClock } from "./play-clock.ts";
import { mergeConnected } from "./presence.ts";
import { loadRules, NO_SUCH_TABLE, readSavedTable, type SavedTable, setUpIfReady } from "./saved-table.ts";
import { Skips } from "./skips.ts";
import { readOrReportDamage } from "./store.ts";
import { isRunning, type TableMatch, type TableState } from "./table-state.ts";
import * as text from "./text.ts";
import { countdownOf, isAttended, isTimed } from "./timing.ts";
import { findRole } from "./tokens.ts";

const REFUSALS_REMEMBERED = 100;

/** A game with people at it. Nothing here changes, and nobody is told, until the store has the step. */
export class Table {
  readonly id: string;
  readonly connections = new Connections();
  readonly skips = new Skips();
  clock: PlayClock;
  /** Who is connected to each other server that holds this table. */
  peerPresences: Connected[] = [];
  /** The seats whose page is on a screen, at any of those servers. */
  peersLooking: Seat[] = [];
  /** Why this copy of the table takes no more requests. */
  closedBecause: Refusal | null = null;
  /** Passes a live message on to the other servers that hold this table. */
  relayLive: ((message: SentLiveMessage) => void) | undefined;
  private readonly liveMessages: LiveMessages;
  private readonly queue = new PQueue({ concurrency: 1 });
  private readonly refused = new Map<string, Refusal>();
  private readonly observers: (() => void)[] = [];
  private readonly absences: Absences;
  private isTicking = false;

  private constructor(
    private saved: SavedTable,
    private readonly env: TableEnvironment,
  ) {
    this.id = saved.header.id;
    this.clock = new PlayClock(env.scheduler, saved.playTime);
    this.liveMessages = new LiveMessages(env.scheduler);
    // Once the game has been played in, an opening is a restart, after which everyone gets the fair wait again.
    const isFresh = saved.log.position === null || saved.log.seq === 0;
    this.absences = new Absences(env.scheduler, isFresh && saved.log.config.chosenWithoutHost);
  }

  static async open(id: string, env: TableEnvironment): Promise<Table> {
    const table = new Table(await readSavedTable(id, env), env);
    readOrReportDamage(() => frameFor(table.state(), null, -1));
    table.publish();
    return table;
  }

  get log(): TableLog {
    return this.saved.log;
  }

  /** `null` in the lobby. */
  get match(): TableMatch | null {
    const { rules } = this.saved;
    const { position, config, standing } = this.log;
    const { latest } = standing;
    if (!rules || !position || !latest) return null;
    return { loaded: rules.loaded, referee: rules.referee, position, config, latest };
  }

  /** Those who are connected to any server, and those who have long been away. */
  get presence(): Presence {
    const here = this.connections.connected();
    const connected = this.peerPresences.length === 0 ? here : mergeConnected([here, ...this.peerPresences]);
    return this.absences.presenceWith(this.log.config, connected);
  }

  state(): TableState {
    const { header, game, edition, log } = this.saved;
    const { match, presence } = this;
    return { header, game, edition, log, config: log.config, match, presence, clock: this.clock.reading() };
  }

  /** `observer` runs after each change of any kind, once the connections have been told. */
  observe(observer: () => void): void {
    this.observers.push(observer);
  }

  join(connection: Connection): void {
    if (this.closedBecause) throw this.closedBecause;
    this.connections.add(connection, this.log.config);
    this.publishPresence();
  }

  leave(connection: Connection): void {
    if (this.connections.remove(connection)) this.publishPresence();
  }

  setHidden(connection: Connection, isHidden: boolean): void {
    if (this.connections.setHidden(connection, isHidden)) this.publish();
  }

  isLookedAtBy(seat: Seat): boolean {
    return this.peersLooking.includes(seat) || this.connections.looking().includes(seat);
  }

  /** Requests are carried out one at a time, in order. */
  submit(request: TableRequest): Promise<void> {
    return this.enqueue(() => this.carryOut(request));
  }

  /** Submits a person's move, and answers its step. An id that was sent before gets its first answer. */
  act(tokenHash: string | null, move: Act): Promise<number> {
    return this.enqueue(async () => {
      try {
        await this.carryOut({ kind: "move", tokenHash, move, refused: this.refused });
        return this.log.stepOfRecentAction(actionIdOf(this.log.config, tokenHash, move)) ?? this.log.seq;
      } catch (fault) {
        if (!(fault instanceof Refusal) || fault.kind === "unavailable") throw fault;
        const actionId = actionIdOf(this.log.config, tokenHash, move);
        const seq = await this.log.stepOfOldAction(actionId, move.seq);
        if (seq !== null) return seq;
        this.rememberRefusal(actionId, fault);
        throw fault;
      }
    });
  }

  live(sender: Connection, message: LiveMessage): void {
    const admitted = this.liveMessages.admit(
      findRole(this.log.config, sender.tokenHash),
      this.match,
      message,
    );
    if (admitted === null) return;
    this.connections.sendLive(admitted, sender);
    this.relayLive?.(admitted);
  }

  /** A player asks the bots to play on without waiting for screens. It is no step. */
  skip(tokenHash: string | null): void {
    this.skips.ask(this.state(), tokenHash);
    this.publish();
  }

  /** Sends a frame if the client's step is not the table's. Answers the table's step. */
  async sync(connection: Connection, seen: number): Promise<number> {
    if (seen > this.log.seq) await this.enqueue(() => this.catchUp());
    const { seq } = this.log;
    if (seen === seq) connection.listener.pulse({ presence: this.presence, clock: this.clock.reading() });
    else this.connections.sendFrame(connection, this.state(), seen < seq ? seen : -1);
    return seq;
  }

  /** Makes sure that this copy is not behind a store that others write to. */
  async refresh(): Promise<void> {
    if (this.env.relay && (await this.log.isBehind())) await this.enqueue(() => this.catchUp());
  }

  /** Takes in who is at the other servers, and the step and the clock in a `message` from one of them. */
  async followPeers(presences: Connected[], message?: PeerMessage): Promise<void> {
    this.peerPresences = presences;
    this.startOrStopClock();
    if (message && !this.log.hasSeen(message.stamp)) {
      await this.enqueue(async () => this.log.hasSeen(message.stamp) || this.catchUp());
    }
    // A clock that goes with another step may be from before a pause, or from a history that was lost.
    if (message?.stamp === this.log.stamp) this.clock.syncWith(message.clock);
    this.publishPresence();
  }

  /** Called every second. The clock is renewed only while the store answers. */
  async tick(isInUse: boolean): Promise<void> {
    if (this.isTicking) return;
    this.isTicking = true;
    try {
      if (isInUse || !this.clock.isStopped) await this.refresh();
      if (!this.clock.isStopped) await this.savePlayTime();
      const hasExpired = this.clock.renew();
      if (this.absences.tick() || hasExpired) this.publishPresence();
    } finally {
      this.isTicking = false;
    }
  }

  /** Takes no more requests, and resolves when the step under way has been stored. */
  close(reason: Refusal): Promise<void> {
    this.closedBecause ??= reason;
    this.publish();
    return this.queue.onIdle();
  }

  /** For a table that is gone from the store. */
  closeAsDeleted(message: string): void {
    void this.close(new Refusal(NO_SUCH_TABLE, "missing"));
    this.connections.dismissAll(message);
  }

  private enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.queue.add(work, { throwOnTimeout: true });
  }

  private rememberRefusal(actionId: string, refusal: Refusal): void {
    const [oldest] = this.refused.keys();
    if (oldest !== undefined && this.refused.size >= REFUSALS_REMEMBERED) this.refused.delete(oldest);
    this.refused.set(actionId, refusal);
  }

  /** Stores the steps that come first, then the request. It decides again if another writer stores a step first. */
  private async carryOut(request: TableRequest): Promise<void> {
    for (;;) {
      if (this.closedBecause) throw this.closedBecause;
      let decision: Decision;
      try {
        decision = decide(this.state(), request);
      } catch (fault) {
        // A refusal stands only if it was not made on an old copy.
        if (fault instanceof Refusal && this.env.relay && (await this.catchUp())) continue;
        throw fault;
      }
      const { change, comesFirst } = decision;
      if (change === null) return;
      if (await this.log.append(this.log.position ? change : await this.withSetUp(change))) {
        this.publish();
        if (!comesFirst) return;
      } else await this.catchUp();
    }
  }

  /** The step that makes a lobby ready also sets the game up. */
  private async withSetUp(change: Change): Promise<Change> {
    const setUp = change.config && (await setUpIfReady(this.saved.header, change.config, this.env.loader));
    this.saved.rules = setUp?.rules ?? null;
    return { ...change, result: setUp?.result };
  }

  /** Reads the steps that another writer has stored. Answers whether anything was new to this copy. */
  private async catchUp(): Promise<boolean> {
    const rows = await this.log.readNewRows();
    if (rows === null) await this.reopen();
    else if (rows.length === 0) return false;
    else {
      if (this.log.position === null && rows.some(({ play }) => play)) {
        const config = rows.findLast(({ room }) => room)?.room ?? this.log.config;
        this.saved.rules = await loadRules(this.saved.header, config, this.env.loader);
      }
      this.log.catchUp(rows);
    }
    this.publish();
    return true;
  }

  /** The store has not got this copy's last step: it was restored from a backup, or the table was deleted. */
  private async reopen(): Promise<void> {
    this.saved = await readSavedTable(this.id, this.env).catch((fault: unknown) => {
      const isDeleted = fault instanceof Refusal && fault.kind === "missing";
      if (isDeleted) this.closeAsDeleted(text.deleted);
      throw fault;
    });
    this.clock = new PlayClock(this.env.scheduler, this.saved.playTime);
    this.connections.startOver();
  }

  private publishPresence(): void {
    this.startOrStopClock();
    this.connections.sendPulseIfChanged(this.state());
    this.publish();
  }

  /** Tells everyone how the table stands. A step counts once it is stored, so a fault here is only reported. */
  private publish(): void {
    try {
      this.connections.updateRoles(this.log.config);
      this.startOrStopClock();
      this.connections.sendFrames(this.state());
      for (const observer of this.observers) observer();
    } catch (fault) {
      this.env.report(fault, this.id);
    }
  }

  private startOrStopClock(): void {
    const { match, clock } = this;
    clock.advanceTo(match?.position.at ?? 0);
    if (!this.closedBecause && match && isRunning(match) && isAttended(match, this.presence)) {
      clock.start(countdownOf(match));
    } else if (!clock.isStopped) {
      clock.stop();
      this.savePlayTime().catch((fault: unknown) => this.env.report(fault, this.id));
    }
  }

  /** So that a wall clock or a turn timer goes on from here after a restart. */
  private async savePlayTime(): Promise<void> {
    const { match } = this;
    if (match && isTimed(match)) await this.env.store.markPlayTime(this.id, this.clock.now());
  }
}

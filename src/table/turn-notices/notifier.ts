import type { Seat } from "../../engine/game.ts";
import type { TurnNotice } from "../../protocol/turn-notices.ts";
import { nameAt, personAt } from "../config.ts";
import type { TableEnvironment } from "../environment.ts";
import type { Table } from "../table.ts";
import type { Push, Subscription } from "./subscriptions.ts";
import * as text from "./text.ts";
import { awaitedPeople, hasMovedLast, turnNumber } from "./turns.ts";

/** After a restart, or on the way to the night's next game, pages get this long to connect. */
export const WAIT_AFTER_LOADING = 3000;
/** Someone who seemed to be looking when their turn came may not have been: a dead connection is noticed late. */
export const WAIT_AFTER_LOOKING = 30_000;

/** What this server knows of a seat, for as long as the game waits for it. */
interface Waiting {
  hasMoved: boolean;
  isLooking: boolean;
  notBefore: number;
  /** The turn that has been seen to here. The store knows what other servers have done. */
  claimed: number | null;
}

/** Observes a table, and tells each person who has asked for it that their turn has come. No step waits for it. */
export class TurnNotifier {
  private readonly waiting = new Map<Seat, Waiting>();
  private readonly firstAt: number;
  private seenSeq: number;
  private cancelTimer: (() => void) | null = null;

  constructor(
    private readonly table: Table,
    private readonly push: Push,
    private readonly env: TableEnvironment,
  ) {
    this.firstAt = env.scheduler.now() + WAIT_AFTER_LOADING;
    this.seenSeq = table.log.seq;
  }

  start(): void {
    this.table.observe(() => this.check());
    this.check();
  }

  private check(): void {
    this.cancelTimer?.();
    this.cancelTimer = null;
    const { log, match, closedBecause } = this.table;
    const seats = closedBecause ? [] : awaitedPeople(match);
    // Between steps that came together from another server, a whole round may have been played.
    if (log.seq !== this.seenSeq && log.seq !== this.seenSeq + 1) this.waiting.clear();
    this.seenSeq = log.seq;
    for (const seat of this.waiting.keys()) if (!seats.includes(seat)) this.waiting.delete(seat);
    const wait = Math.min(...seats.map((seat) => this.checkSeat(seat)));
    if (wait === Infinity) return;
    this.cancelTimer = this.env.scheduler.after(wait, () => {
      this.inBackground(this.table.refresh().then(() => this.check()));
    });
  }

  /** Answers how soon the seat must be checked again, if nothing else happens. */
  private checkSeat(seat: Seat): number {
    const { log } = this.table;
    const now = this.env.scheduler.now();
    const waiting = this.waiting.get(seat) ?? {
      hasMoved: false,
      isLooking: false,
      notBefore: this.firstAt,
      claimed: null,
    };
    this.waiting.set(seat, waiting);
    const turn = turnNumber(log, seat);
    if (hasMovedLast(log, seat)) waiting.hasMoved = true;
    if (hasMovedLast(log, seat) || waiting.claimed === turn) return Infinity;
    if (!waiting.hasMoved) {
      if (waiting.isLooking) waiting.notBefore = now + WAIT_AFTER_LOOKING;
      waiting.isLooking = this.table.isLookedAtBy(seat);
      if (waiting.isLooking) return Infinity;
      if (now < waiting.notBefore) return waiting.notBefore - now;
    }
    waiting.claimed = turn;
    // A move out of turn makes a half-played turn look new in the log, so it is claimed with nothing sent.
    this.inBackground(this.claim(seat, turn, { isSilent: waiting.hasMoved }));
    return Infinity;
  }

  private async claim(seat: Seat, turn: number, { isSilent }: { isSilent: boolean }): Promise<void> {
    const { config, game } = this.table.state();
    const person = personAt(config, seat);
    if (!person) return;
    const table = this.table.id;
    const subscriptions = await this.push.subscriptions.claim({ table, tokenHash: person.tokenHash }, turn);
    if (isSilent) return;
    const words = { title: text.title(game.title), body: text.body(nameAt(config, seat)), stop: text.stop };
    for (const subscription of subscriptions) {
      const { madeAt } = subscription;
      const path = madeAt === table ? `table/${table}` : `table/${table}?after=${madeAt}`;
      this.inBackground(this.send(subscription, { ...words, table, path }));
    }
  }

  private async send(subscription: Subscription, notice: TurnNotice): Promise<void> {
    const result = await this.push.send(subscription, notice);
    if (result === "gone") await this.push.subscriptions.remove(subscription.address.endpoint);
  }

  private inBackground(work: Promise<void>): void {
    work.catch((fault: unknown) => this.env.report(fault, this.table.id));
  }
}

import type { Seat, Tagged } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Told } from "../engine/step.ts";
import { botsWithActions, deadlines, nextTimedTask, type Play, type Task, timeToShow } from "./timing.ts";
import type { Change } from "./log.ts";
import { isEmpty } from "./peers.ts";
import type { Ports } from "./environment.ts";
import { botAt, nameAt, TEMPO_SCALES } from "./config.ts";
import type { Table } from "./table.ts";

/** At the `brisk` tempo, after screens have shown the last step. */
const BOT_PAUSE = 350;
/** Screens hurry when they fall further behind than this. */
const LONGEST_WAIT_FOR_SCREENS = 12_000;
const RETRY_AFTER = 1000;
/** The server that stored the last step asks the next bot. Any other steps in after this long. */
const UNDERSTUDY_WAITS = 1000;

/** Does what a table does by itself: cues, bots' actions, and default moves when time runs out. */
export class Autopilot {
  private cancel: (() => void) | null = null;
  /** The wall time at which screens will have shown everything. */
  private shownAt = 0;
  private steppedAt = 0;
  private notBefore = 0;
  private readonly thinking = new Set<Seat>();
  /** The step at which each bot last let an optional action go by. */
  private readonly declinedAt = new Map<Seat, number>();

  constructor(
    private readonly table: Table,
    private readonly ports: Ports,
  ) {}

  get isIdle(): boolean {
    return this.cancel === null && this.thinking.size === 0;
  }

  /** However many tables nobody is watching, together they get one table's share of the server. */
  private get client(): string {
    return isEmpty(this.table.presence()) ? "unwatched" : this.table.header.id;
  }

  allowFor(play: Play, events: Told[]): void {
    const now = this.ports.scheduler.now();
    this.steppedAt = now;
    const shownAt = Math.max(this.shownAt, now) + timeToShow(play, events);
    this.shownAt = Math.min(shownAt, now + LONGEST_WAIT_FOR_SCREENS);
  }

  /** Sets the one timer for whatever comes next. */
  plan(): void {
    this.cancel?.();
    this.cancel = null;
    const play = this.table.runningPlay();
    const next = play && this.next(play);
    if (!next) return;
    const { scheduler } = this.ports;
    const isUnderstudy = next.task.kind === "bot" && this.table.isUnderstudy;
    const wait = isUnderstudy
      ? Math.max(next.wait, this.steppedAt - scheduler.now()) + UNDERSTUDY_WAITS
      : next.wait;
    this.cancel = scheduler.after(Math.max(wait, this.notBefore - scheduler.now()), () => {
      this.cancel = null;
      this.perform(next.task).catch((fault: unknown) => this.ports.report(fault, this.table.header.id));
    });
  }

  private next(play: Play): { task: Task; wait: number } | null {
    const { clock, ledger } = this.table;
    const bots = botsWithActions(play).filter(
      (seat) => !this.thinking.has(seat) && this.declinedAt.get(seat) !== ledger.seq,
    );
    // Without a wall clock bots go one at a time, so that a seeded game repeats, and need no audience.
    const [seat] = bots;
    if (!play.referee.rules.clock && seat !== undefined && this.thinking.size === 0) {
      const wait = this.shownAt + BOT_PAUSE * TEMPO_SCALES[play.room.tempo] - this.ports.scheduler.now();
      return { task: { kind: "bot", seat, at: 0 }, wait };
    }
    const task = clock.running ? nextTimedTask(play, bots) : undefined;
    return task ? { task, wait: clock.until(task.at) } : null;
  }

  private async perform(task: Task): Promise<void> {
    try {
      if (task.kind === "bot") await this.playBot(task.seat);
      // A table applies its due cues before any change, so a cue needs no change of its own.
      else await this.table.change(() => (task.kind === "default" ? this.defaultMove(task.seat) : null));
    } catch (fault) {
      this.ports.report(fault, this.table.header.id);
      this.notBefore = this.ports.scheduler.now() + RETRY_AFTER;
    }
    this.plan();
  }

  private defaultMove(seat: Seat): Change | null {
    const play = this.table.runningPlay();
    const now = this.table.clock.now();
    if (!play || !deadlines(play).some((deadline) => deadline.seat === seat && deadline.at <= now))
      return null;
    const { referee, position, room } = play;
    const ruling = referee.act(position, seat, referee.defaultAction(position, seat), now);
    return { ruling, notice: `Time ran out, so a move was made for ${nameAt(room, seat)}.` };
  }

  private async playBot(seat: Seat): Promise<void> {
    const { table } = this;
    const { seq } = table.ledger;
    this.thinking.add(seat);
    try {
      this.plan();
      const action = await this.choose(seat);
      if (action && table.game.costlyActions?.includes(action.type))
        await this.ports.awaitCostlyTurn(this.client);
      if (action === null) this.declinedAt.set(seat, seq);
      else await table.change(() => this.botMove(seat, seq, action));
    } finally {
      this.thinking.delete(seat);
    }
  }

  /** A bot that fails is reported, and the table plays on without its advice. */
  private async choose(seat: Seat): Promise<Tagged | null> {
    const { play, loaded } = this.table;
    const level = play && botAt(play.room, seat);
    const prompt = play?.referee.prompt(play.position, seat);
    if (!play || !loaded || !level || !prompt) return null;
    const { referee, position } = play;
    try {
      const action = await this.ports.think(loaded, level, prompt, this.client);
      if (action === null && prompt.mustAct) throw new Error("A bot declined to act on its turn");
      const objection = action && referee.rules.check(position.state, seat, action);
      if (objection) throw new Error(`A bot's action was refused: ${objection}`);
      return action;
    } catch (fault) {
      if (fault instanceof Refusal && fault.kind === "unavailable") throw fault;
      this.ports.report(fault, this.table.header.id);
      return prompt.mustAct ? referee.defaultAction(position, seat) : null;
    }
  }

  /** Nothing if the game moved on while the bot thought: it is asked again. */
  private botMove(seat: Seat, seen: number, action: Tagged): Change | null {
    const { ledger, clock } = this.table;
    const play = this.table.runningPlay();
    if (!play || botAt(play.room, seat) === null || ledger.isStale(seat, seen)) return null;
    const { referee, position } = play;
    if (referee.rules.check(position.state, seat, action) !== undefined) return null;
    return { ruling: referee.act(position, seat, action, clock.now()) };
  }
}

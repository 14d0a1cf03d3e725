import type { Seat, Tagged } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import { botAt, isDeserted, TEMPO_SCALES } from "./config.ts";
import type { TableEnvironment } from "./environment.ts";
import { QUICK_SCALE, timeToShow } from "./events.ts";
import { isEmpty } from "./presence.ts";
import { isRunning, type TableMatch, tempoOf } from "./table-state.ts";
import type { Table } from "./table.ts";
import { botsWithActions, isShownQuickly, nextTimedJob, type TimedJob } from "./timing.ts";

/** At the `brisk` tempo, after screens have shown the last step. */
const BOT_PAUSE = 350;
/** Screens hurry when they fall further behind than this. */
const LONGEST_WAIT_FOR_SCREENS = 12_000;
const RETRY_AFTER = 1000;
/** The server that stored the last step asks the next bot. Any other takes over after this long. */
const TAKE_OVER_AFTER = 1000;

/** Observes a table, and submits what no person does: cues, bots' moves, and default moves when time runs out. */
export class AutoPlayer {
  private cancelTimer: (() => void) | null = null;
  private seenSeq: number;
  /** The wall time at which screens will have shown everything. */
  private shownAt = 0;
  private isSkipping = false;
  private steppedAt = 0;
  private notBefore = 0;
  private readonly thinking = new Set<Seat>();
  /** The step at which each bot last let an optional action go by. */
  private readonly declinedAt = new Map<Seat, number>();

  constructor(
    private readonly table: Table,
    private readonly env: TableEnvironment,
  ) {
    this.seenSeq = table.log.seq;
    table.observe(() => this.plan());
    this.plan();
  }

  get isIdle(): boolean {
    return this.cancelTimer === null && this.thinking.size === 0;
  }

  /** However many tables nobody is watching, together they get one table's share of the server. */
  private get client(): string {
    return isEmpty(this.table.presence) ? "unwatched" : this.table.id;
  }

  /** Sets the one timer for whatever comes next. */
  private plan(): void {
    this.cancelTimer?.();
    this.cancelTimer = null;
    const { match, log, closedBecause, peerPresences } = this.table;
    if (match) this.followScreens(match);
    const next = !closedBecause && match && isRunning(match) ? this.nextJob(match) : null;
    if (!next) return;
    const now = this.env.scheduler.now();
    // Only this server knows of a skip, so it does not leave the bot to another.
    const isForAnotherServer =
      next.job.kind === "bot" && !log.isLastStepOwn && peerPresences.length > 0 && !this.isSkipping;
    const wait = isForAnotherServer ? Math.max(next.wait, this.steppedAt - now) + TAKE_OVER_AFTER : next.wait;
    this.cancelTimer = this.env.scheduler.after(Math.max(wait, this.notBefore - now), () => {
      this.cancelTimer = null;
      this.perform(next.job).catch((fault: unknown) => this.env.report(fault, this.table.id));
    });
  }

  /** Works out when screens will have shown everything. */
  private followScreens(match: TableMatch): void {
    const { log, skips } = this.table;
    const scale = TEMPO_SCALES[tempoOf(match.config, match)];
    for (const step of log.stepsAfter(this.seenSeq)) {
      if (step.eventsJson === null) continue;
      this.steppedAt = this.env.scheduler.now();
      const isQuick = isShownQuickly(match.config, step.actor);
      const showFor = timeToShow(match.loaded.game, log.eventsOf(step), isQuick) * scale;
      const shownAt = Math.max(this.shownAt, this.steppedAt) + showFor;
      this.shownAt = Math.min(shownAt, this.steppedAt + LONGEST_WAIT_FOR_SCREENS);
    }
    this.seenSeq = log.seq;
    this.isSkipping = skips.isAskedByAll(match);
    if (this.isSkipping || scale === 0) this.shownAt = Math.min(this.shownAt, this.env.scheduler.now());
    skips.endAtPersonsTurn(match);
  }

  private pauseBefore({ config }: TableMatch, bot: Seat): number {
    if (this.isSkipping) return 0;
    return BOT_PAUSE * (isShownQuickly(config, bot) ? QUICK_SCALE : TEMPO_SCALES[config.tempo]);
  }

  private nextJob(match: TableMatch): { job: TimedJob; wait: number } | null {
    const { clock, log } = this.table;
    const bots = botsWithActions(match).filter(
      (seat) => !this.thinking.has(seat) && this.declinedAt.get(seat) !== log.seq,
    );
    if (isDeserted(match.config, match.position.resigned)) return this.nextJobAtOnce(match, bots);
    const untilShown = this.shownAt - this.env.scheduler.now();
    // Without a wall clock bots go one at a time, so that a seeded game repeats, and nobody need be connected.
    const [seat] = bots;
    if (!match.referee.rules.clock && seat !== undefined && this.thinking.size === 0) {
      return { job: { kind: "bot", seat, at: 0 }, wait: untilShown + this.pauseBefore(match, seat) };
    }
    // Against a wall clock the rules say when a bot acts. Only at the `leisurely` tempo does it also wait for screens.
    const botsFrom = match.config.tempo === "leisurely" ? clock.now() + untilShown : 0;
    const job = clock.running ? nextTimedJob(match, bots, botsFrom) : undefined;
    return job ? { job, wait: clock.until(job.at) } : null;
  }

  /** With every person gone nothing is worth waiting for, so play time jumps to whatever comes next. */
  private nextJobAtOnce(match: TableMatch, bots: Seat[]): { job: TimedJob; wait: number } | null {
    if (this.thinking.size > 0) return null;
    const [seat] = bots;
    const untimed = seat === undefined ? undefined : { kind: "bot" as const, seat, at: 0 };
    const job = match.referee.rules.clock ? nextTimedJob(match, bots) : untimed;
    if (!job) return null;
    this.table.clock.advanceTo(job.at);
    return { job, wait: 0 };
  }

  private async perform(job: TimedJob): Promise<void> {
    try {
      if (job.kind === "bot") await this.playBot(job.seat);
      else if (job.kind === "default") await this.table.submit({ kind: "timeout", seat: job.seat });
      else await this.table.submit({ kind: "cues" });
    } catch (fault) {
      this.env.report(fault, this.table.id);
      this.notBefore = this.env.scheduler.now() + RETRY_AFTER;
    }
    this.plan();
  }

  private async playBot(seat: Seat): Promise<void> {
    const { match, log } = this.table;
    const seen = log.seq;
    this.thinking.add(seat);
    try {
      this.plan();
      const action = match && (await this.choose(match, seat));
      if (action && match.loaded.game.costlyActions?.includes(action.type)) {
        await this.env.waitForCostlyAction(this.client);
      }
      if (action === null) this.declinedAt.set(seat, seen);
      else await this.table.submit({ kind: "bot-move", seat, seen, action });
    } finally {
      this.thinking.delete(seat);
    }
  }

  /** A bot that fails is reported, and the seat's default move is made. */
  private async choose(
    { loaded, referee, position, config }: TableMatch,
    seat: Seat,
  ): Promise<Tagged | null> {
    const level = botAt(config, seat);
    const prompt = referee.prompt(position, seat);
    if (!level || !prompt) return null;
    try {
      const action = await this.env.askBot(loaded, level, prompt, this.client);
      if (action === null && prompt.mustAct) throw new Error("A bot declined to act on its turn");
      const objection = action && referee.rules.check(position.state, seat, action);
      if (objection) throw new Error(`A bot's action was refused: ${objection}`);
      return action;
    } catch (fault) {
      if (fault instanceof Refusal && fault.kind === "unavailable") throw fault;
      this.env.report(fault, this.table.id);
      return prompt.mustAct ? referee.defaultAction(position, seat) : null;
    }
  }
}

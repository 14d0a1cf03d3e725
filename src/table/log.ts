import type { Game, Seat } from "../engine/game.ts";
import { migrateEvents, migrateState } from "../engine/migration.ts";
import { patchBetween, patched } from "../engine/patch.ts";
import { recordedStep } from "../engine/record.ts";
import type { StepResult } from "../engine/referee.ts";
import { type Position, positionAfter, type AddressedEvent, withStates } from "../engine/step.ts";
import type { TableConfig } from "./config.ts";
import { timeToShow } from "./events.ts";
import { StandingSteps } from "./standing-steps.ts";
import { readOrReportDamage, type Checkpoint, type Row, type Store, type StoredGameStep } from "./store.ts";
import { newStamp } from "./tokens.ts";
import { UnattendedWork } from "./unattended-work.ts";

const STEPS_A_CHECKPOINT = 50;
const RECENT_STEPS = 100;

export interface RecentStep {
  seq: number;
  stamp: number;
  /** `null` if the game took no step, or it was taken back. As objects, events would be half of what the garbage collector walks. */
  eventsJson: string | null;
  /** The seat whose action it was. */
  actor: Seat | null;
  notice: string | undefined;
  actionId: string | undefined;
  /** If this step is an undo: whose, and the step that it took back. */
  undo: { seat: Seat; seq: number | undefined } | undefined;
}

/** What one step does. */
export interface Change {
  config?: TableConfig;
  result?: StepResult;
  notice?: string;
  actionId?: string;
}

/** A snapshot if there is no position `before` to patch. */
export function toStoredStep(
  game: Game,
  { step, position }: StepResult,
  before: Position | null,
): StoredGameStep {
  const { stateVersion, rulesVersion } = game;
  const patch = patchBetween(before?.state ?? null, position.state);
  const { input, at, draws, events, undoable } = step;
  return { input, at, draws, events, undoable, patch, snapshot: before === null, stateVersion, rulesVersion };
}

/**
 * One table's rows in the store, and what they add up to. It runs no rules, so a later change to them cannot
 * break a saved game.
 */
export class TableLog {
  seq = -1;
  stamp = 0;
  config: TableConfig;
  /** `null` until play starts. */
  position: Position | null = null;
  readonly standing = new StandingSteps();
  private readonly unattended = new UnattendedWork();
  /** The events of the game's latest step. */
  private latest: AddressedEvent[] = [];
  private latestAt = -1;
  private readonly recent: RecentStep[] = [];
  private readonly recentActions = new Map<string, number>();
  private actedAt: Checkpoint["actedAt"] = {};
  private undoneAt = -1;
  private checkpointAt = 0;
  private ownStamp: number | null = null;
  /** The state as the rows have it, which may be in an older shape than `position`'s. */
  private stored: { state: object; version: number } | null = null;

  /** `rows` run to the end of the log, from its start or from before its last checkpoint. */
  private constructor(
    private readonly store: Store,
    private readonly id: string,
    private readonly game: Game,
    rows: Row[],
  ) {
    const lastCheckpoint = rows.findLastIndex(({ checkpoint }) => checkpoint);
    const start = Math.max(0, lastCheckpoint);
    const first = rows[start];
    const config = first?.checkpoint?.room ?? first?.room;
    if (!first || !config) throw new Error("The table's log does not begin with its config");
    this.config = config;
    for (const row of rows.slice(0, start)) this.remember(row);
    if (first.checkpoint) this.restore(first.seq - 1, first.checkpoint);
    this.catchUp(rows.slice(start));
  }

  /** It reads only the end of the log, so a long game opens as quickly as a short one. */
  static async open(store: Store, id: string, game: Game): Promise<TableLog> {
    const rows = await store.rows(id, (await store.lastCheckpoint(id)) - RECENT_STEPS);
    return readOrReportDamage(() => new TableLog(store, id, game, rows));
  }

  /** Whether the last step was appended through this copy, and not by another server. */
  get isLastStepOwn(): boolean {
    return this.ownStamp === this.stamp;
  }

  /** Whether the game has gone on by itself for so long that it may never end. */
  get hasRunAway(): boolean {
    return this.unattended.isOverLimit(this.config, this.position?.resigned ?? []);
  }

  /** Stores the change as the next step. Answers false, and changes nothing, if another writer was first. */
  async append({ result, config, notice, actionId }: Change): Promise<boolean> {
    const isCurrent = this.stored?.version === this.game.stateVersion;
    const play = result && toStoredStep(this.game, result, isCurrent ? this.position : null);
    const checkpoint = isCurrent || this.stored === null ? this.dueCheckpoint() : undefined;
    const row = { seq: this.seq + 1, stamp: newStamp(), room: config, notice, actionId, play, checkpoint };
    this.ownStamp = row.stamp;
    const isStored = await this.store.append(this.id, row, this.stamp);
    if (isStored) this.add(row, result?.position.state);
    return isStored;
  }

  /** A cheaper question than `readNewRows`. */
  async isBehind(): Promise<boolean> {
    const before = this.stamp;
    const stamp = await this.store.lastStamp(this.id);
    return stamp !== before && stamp !== this.stamp;
  }

  /** What other writers have stored, or `null` if the store no longer has this copy's last step. */
  async readNewRows(): Promise<Row[] | null> {
    const [known, ...rows] = await this.store.rows(this.id, this.seq - 1);
    return known?.stamp === this.stamp ? rows : null;
  }

  catchUp(rows: Row[]): void {
    for (const row of rows) readOrReportDamage(() => this.add(row));
  }

  /** Whether the seat has acted, or a move was taken back, since the step that its player saw. */
  isStale(seat: Seat, seen: number): boolean {
    return seen < Math.max(this.undoneAt, this.actedAt[seat] ?? -1);
  }

  hasActed(seat: Seat): boolean {
    return this.actedAt[seat] !== undefined;
  }

  /** The step at which the seat last acted, or -1. */
  lastActionOf(seat: Seat): number {
    return this.actedAt[seat] ?? -1;
  }

  hasUndoneSince(seat: Seat, seen: number): boolean {
    return this.stepsAfter(seen).some(({ undo }) => undo?.seat === seat);
  }

  hasSeen(stamp: number): boolean {
    return this.recent.findLast((step) => step.stamp === stamp) !== undefined;
  }

  /** As far back as memory goes. */
  stepsAfter(seq: number): RecentStep[] {
    return this.recent.slice(Math.max(0, this.recent.length - (this.seq - seq)));
  }

  eventsOf({ seq, eventsJson }: RecentStep): AddressedEvent[] {
    if (eventsJson === null) return [];
    return seq === this.latestAt ? this.latest : recordedStep.shape.events.parse(JSON.parse(eventsJson));
  }

  stepOfRecentAction(actionId: string): number | undefined {
    return this.recentActions.get(actionId);
  }

  /** The step of an action that was chosen at step `seen`, if that is longer ago than memory goes. */
  async stepOfOldAction(actionId: string, seen: number): Promise<number | null> {
    return seen < this.seq - this.recent.length ? this.store.stepOfAction(this.id, actionId) : null;
  }

  /** While moves can be undone it holds their states too, so it waits a while for a step when none can. */
  private dueCheckpoint(): Checkpoint | undefined {
    const { config: room, position, actedAt, undoneAt } = this;
    if (this.seq + 1 - this.checkpointAt < STEPS_A_CHECKPOINT * (position?.trail ? 2 : 1)) return undefined;
    return { room, position, stateVersion: this.game.stateVersion, actedAt: { ...actedAt }, undoneAt };
  }

  private restore(seq: number, { position, stateVersion, actedAt, undoneAt }: Checkpoint): void {
    this.seq = seq;
    this.actedAt = actedAt;
    this.undoneAt = undoneAt;
    this.stored = position && { state: position.state, version: stateVersion };
    this.position = position && withStates(position, (state) => migrateState(this.game, state, stateVersion));
  }

  /** `state` is the row's outcome, where the caller has it and its patch need not be applied. */
  private add(row: Row, state?: object): void {
    const { seq, play } = row;
    if (seq !== this.seq + 1) throw new Error(`The table's log jumps from ${this.seq} to ${seq}`);
    if (play) this.addGameStep(seq, play, state);
    this.seq = seq;
    this.stamp = row.stamp;
    this.config = row.room ?? this.config;
    if (this.config.halt) this.unattended.startOver();
    if (row.checkpoint) this.checkpointAt = seq;
    this.remember(row);
  }

  private addGameStep(seq: number, step: StoredGameStep, known: object | undefined): void {
    const state = known ?? patched(step.snapshot ? null : (this.stored?.state ?? null), step.patch);
    const migrated = known ?? migrateState(this.game, state, step.stateVersion);
    this.position = positionAfter(this.position, step, migrated);
    this.stored = { state, version: step.stateVersion };
    this.unattended.add(step, this.config, this.position.resigned);
    if (step.input.kind === "action") this.actedAt[step.input.seat] = seq;
    if (step.input.kind === "undo") this.undoneAt = seq;
  }

  private remember({ seq, stamp, play, notice, actionId }: Row): void {
    const undo = play && this.rememberGameStep(seq, play);
    const eventsJson = play ? JSON.stringify(this.latest) : null;
    const actor = play?.input.kind === "action" ? play.input.seat : null;
    this.recent.push({ seq, stamp, eventsJson, actor, notice, actionId, undo });
    if (actionId !== undefined) this.recentActions.set(actionId, seq);
    const forgotten = this.recent.length > RECENT_STEPS ? this.recent.shift() : undefined;
    if (forgotten?.actionId !== undefined) this.recentActions.delete(forgotten.actionId);
  }

  private rememberGameStep(seq: number, step: StoredGameStep): RecentStep["undo"] {
    this.latest = migrateEvents(this.game, step.events, step.stateVersion);
    this.latestAt = seq;
    const undoneSeq = this.standing.add(step, {
      seq,
      at: step.at,
      showFor: timeToShow(this.game, this.latest),
    });
    if (step.input.kind !== "undo") return undefined;
    const undone = this.recent.findLast((earlier) => earlier.seq === undoneSeq);
    if (undone) undone.eventsJson = null;
    return { seat: step.input.seat, seq: undoneSeq };
  }
}

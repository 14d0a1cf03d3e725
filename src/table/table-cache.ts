import type { StepResult } from "../engine/referee.ts";
import { Refusal } from "../engine/refusal.ts";
import { AutoPlayer } from "./auto-player.ts";
import type { TableConfig } from "./config.ts";
import type { TableEnvironment } from "./environment.ts";
import { toStoredStep } from "./log.ts";
import { Peers } from "./peers.ts";
import { isEmpty } from "./presence.ts";
import { NO_SUCH_TABLE, setUpIfReady } from "./saved-table.ts";
import type { Header } from "./store.ts";
import { Table } from "./table.ts";
import { isTableId, newJoinCode, newStamp } from "./tokens.ts";
import { TurnNotifier } from "./turn-notices/notifier.ts";

const TICK_EVERY = 1000;
const EVICT_AFTER = 60_000;
const RESTARTING = new Refusal("The server is restarting. Try again in a moment.", "unavailable");
const EVICTED = new Refusal("The table was being unloaded just now. Try again.", "unavailable");

/** A table, with the two things that observe it. */
interface OpenTable {
  table: Table;
  autoPlayer: AutoPlayer;
  peers: Peers | undefined;
}

interface Entry {
  opening: Promise<OpenTable>;
  open?: OpenTable;
  usedAt: number;
}

/** Whether anyone is connected here, or there is work to do that no other server will see to. */
function isInUse({ table, autoPlayer }: OpenTable): boolean {
  return table.connections.size > 0 || (!autoPlayer.isIdle && table.peerPresences.every(isEmpty));
}

/** The tables in memory. They are read from the store when asked for, and evicted when idle. */
export class TableCache {
  private readonly entries = new Map<string, Entry>();
  private cancelTick: () => void;
  private isClosed = false;

  /** `onOpen` is given each table as it is read into memory. */
  constructor(
    private readonly env: TableEnvironment,
    private readonly onOpen: (table: Table) => void,
  ) {
    this.cancelTick = env.scheduler.after(TICK_EVERY, () => this.tick());
  }

  get size(): number {
    return this.entries.size;
  }

  /** The table as the store has it now. */
  async open(id: string): Promise<Table> {
    if (!isTableId(id)) throw new Refusal(NO_SUCH_TABLE, "missing");
    if (this.isClosed) throw RESTARTING;
    const cached = this.entries.get(id)?.open?.table;
    if (cached?.closedBecause) this.entries.delete(id);
    else await cached?.refresh();
    const entry = this.entries.get(id) ?? { opening: this.read(id), usedAt: 0 };
    entry.usedAt = this.env.scheduler.now();
    this.entries.set(id, entry);
    try {
      entry.open = await entry.opening;
      return entry.open.table;
    } catch (fault) {
      if (this.entries.get(id) === entry) this.entries.delete(id);
      throw fault;
    }
  }

  /** Stores a new table, unless one has this id already, and opens it. `start` takes the place of the set-up. */
  async create(given: Omit<Header, "joinCode">, config: TableConfig, start?: StepResult): Promise<Table> {
    const header = { ...given, joinCode: newJoinCode() };
    const setUp = await setUpIfReady(header, config, this.env.loader);
    const play = setUp && toStoredStep(setUp.rules.loaded.game, start ?? setUp.result, null);
    await this.env.store.create(header, { seq: 0, stamp: newStamp(), room: config, play });
    return this.open(header.id);
  }

  /** Sends away whoever is at a table that is no longer in the store. */
  closeAsDeleted(id: string, message: string): void {
    this.entries.get(id)?.open?.table.closeAsDeleted(message);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.cancelTick();
    const openings = [...this.entries.values()].map(({ opening }) => opening);
    await Promise.allSettled(openings.map(async (opening) => (await opening).table.close(RESTARTING)));
  }

  private async read(id: string): Promise<OpenTable> {
    const { env } = this;
    const table = await Table.open(id, env);
    const peers = env.relay && new Peers(table, env.relay, env);
    await peers?.greet();
    this.onOpen(table);
    if (env.push) new TurnNotifier(table, env.push, env).start();
    return { table, peers, autoPlayer: new AutoPlayer(table, env) };
  }

  private tick(): void {
    // When the database is away every table meets the same fault, and one report a second says it all.
    let hasReported = false;
    for (const [id, entry] of this.entries) {
      this.tickOrEvict(id, entry).catch((fault: unknown) => {
        if (!hasReported) this.env.report(fault, id);
        hasReported = true;
      });
    }
    this.cancelTick = this.env.scheduler.after(TICK_EVERY, () => this.tick());
  }

  private async tickOrEvict(id: string, entry: Entry): Promise<void> {
    const { open } = entry;
    if (!open) return;
    const now = this.env.scheduler.now();
    if (isInUse(open)) entry.usedAt = now;
    if (open.table.closedBecause || now - entry.usedAt > EVICT_AFTER) {
      this.entries.delete(id);
      return open.table.close(EVICTED);
    }
    open.peers?.tick();
    return open.table.tick(isInUse(open));
  }
}

import PQueue from "p-queue";
import type { EditionFiles } from "../engine/game.ts";
import type { Header, Row, Store } from "../table/store.ts";
import { type LocalClubStore, type LocalStore, readTable, writeTable } from "./local-store.ts";
import { MemoryStore } from "./memory-store.ts";

/**
 * Keeps a table in memory from the first write that the disk turns down, and tries the disk again after each
 * later write. If another tab has stored other steps meanwhile, the disk's copy wins, so a game never forks.
 */
export class FallbackStore implements LocalStore {
  private readonly memory = new MemoryStore();
  /** A table must not be written to while it moves between the two. */
  private readonly writes = new PQueue({ concurrency: 1 });
  private hasUnsaved = false;

  constructor(
    private readonly disk: LocalStore,
    private readonly onUnsavedChange: (hasUnsaved: boolean) => void,
  ) {}

  /** A result that the disk turns down is worked out again from its table, so clubs need no copy in memory. */
  get clubs(): LocalClubStore {
    return this.disk.clubs;
  }

  keepEdition(game: string, files: EditionFiles): Promise<string> {
    return this.inTurn(() =>
      this.disk.keepEdition(game, files).catch(() => this.memory.keepEdition(game, files)),
    );
  }

  async edition(id: string): Promise<{ game: string; files: EditionFiles } | null> {
    return (await this.memory.edition(id)) ?? this.disk.edition(id);
  }

  create(header: Header, first: Row): Promise<void> {
    return this.write(header.id, (store) => store.create(header, first));
  }

  find(id: string): Promise<{ header: Header; playTime: number } | null> {
    return this.holderOf(id).find(id);
  }

  async findByCode(joinCode: string): Promise<string | null> {
    return (await this.memory.findByCode(joinCode)) ?? this.disk.findByCode(joinCode);
  }

  async tableIds(): Promise<string[]> {
    return [...new Set([...this.memory.tables.keys(), ...(await this.disk.tableIds())])];
  }

  rows(id: string, after: number, most?: number): Promise<Row[]> {
    return this.holderOf(id).rows(id, after, most);
  }

  lastCheckpoint(id: string): Promise<number> {
    return this.holderOf(id).lastCheckpoint(id);
  }

  lastStamp(id: string): Promise<number | null> {
    return this.holderOf(id).lastStamp(id);
  }

  stepOfAction(id: string, actionId: string): Promise<number | null> {
    return this.holderOf(id).stepOfAction(id, actionId);
  }

  append(id: string, row: Row, follows: number): Promise<boolean> {
    return this.write(id, (store) => store.append(id, row, follows));
  }

  markPlayTime(id: string, playTime: number): Promise<void> {
    return this.write(id, (store) => store.markPlayTime(id, playTime));
  }

  /** A review can be made again, so one that the disk turns down moves no table to memory. */
  keepReview(id: string, version: number, json: string): Promise<void> {
    return this.holderOf(id).keepReview(id, version, json);
  }

  review(id: string, version: number): Promise<string | null> {
    return this.holderOf(id).review(id, version);
  }

  delete(id: string): Promise<void> {
    return this.inTurn(async () => {
      await this.disk.delete(id);
      await this.memory.delete(id);
    });
  }

  private holderOf(id: string): Store {
    return this.memory.tables.has(id) ? this.memory : this.disk;
  }

  private write<Result>(id: string, work: (store: Store) => Promise<Result>): Promise<Result> {
    return this.inTurn(() =>
      work(this.holderOf(id)).catch(async () => {
        const table = await readTable(this.disk, id);
        if (table) this.memory.tables.set(id, table);
        return work(this.memory);
      }),
    );
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const workThenSave = async (): Promise<Result> => {
      const result = await work();
      // A failure leaves the rest in memory, which is reported next.
      await this.saveMemory().catch(() => undefined);
      const hasUnsaved = this.memory.tables.size + this.memory.editions.size > 0;
      if (hasUnsaved !== this.hasUnsaved) this.onUnsavedChange(hasUnsaved);
      this.hasUnsaved = hasUnsaved;
      return result;
    };
    return this.writes.add(workThenSave, { throwOnTimeout: true });
  }

  private async saveMemory(): Promise<void> {
    const { editions, tables } = this.memory;
    for (const [id, { game, files }] of editions) {
      await this.disk.keepEdition(game, files);
      editions.delete(id);
    }
    for (const [id, table] of tables) {
      await writeTable(this.disk, table);
      tables.delete(id);
    }
  }
}

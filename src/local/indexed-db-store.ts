import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { EditionFiles } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import { editionText, rowFrom, rowText, type RowText } from "../store/stored-text.ts";
import type { Header, Row } from "../table/store.ts";
import type { LocalStore } from "./local-store.ts";
import * as text from "./text.ts";

/** The format of the database. A browser refuses to open one that a later version has upgraded. */
const VERSION = 1;

interface StoredRow extends RowText {
  table: string;
  actionId: string | undefined;
  /** The row's own `seq`, if it has a checkpoint. An index leaves out the rows that lack its key. */
  checkpoint: number | undefined;
}

interface Schema extends DBSchema {
  editions: { key: string; value: { game: string; files: EditionFiles } };
  tables: {
    key: string;
    value: { header: Header; playTime: number; createdAt: number };
    indexes: { byCode: [string, number] };
  };
  rows: {
    key: [string, number];
    value: StoredRow;
    indexes: { byAction: [string, string]; byCheckpoint: [string, number] };
  };
}

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;
const STORES = ["editions", "tables", "rows"] as const;

function createStores(database: IDBPDatabase<Schema>): void {
  database.createObjectStore("editions");
  const tables = database.createObjectStore("tables", { keyPath: "header.id" });
  tables.createIndex("byCode", ["header.joinCode", "createdAt"]);
  const rows = database.createObjectStore("rows", { keyPath: ["table", "seq"] });
  rows.createIndex("byAction", ["table", "actionId"]);
  rows.createIndex("byCheckpoint", ["table", "checkpoint"]);
}

/** The keys that start with `first`, and go on with a number above `after`. */
function keysOf(first: string, after = -Infinity): IDBKeyRange {
  return IDBKeyRange.bound([first, after], [first, Infinity], true);
}

function storedRow(table: string, row: Row): StoredRow {
  return { ...rowText(row), table, actionId: row.actionId, checkpoint: row.checkpoint && row.seq };
}

function refuse(cause: unknown): never {
  throw new Refusal(text.storageFailed, "unavailable", { cause });
}

/** Any number of tabs may share it: a browser runs one writing transaction at a time. */
export class IndexedDbStore implements LocalStore {
  private opening: Promise<IDBPDatabase<Schema>> | null = null;

  private constructor(private readonly name: string) {}

  /** Throws if the browser allows no storage, or has a later version's database. */
  static async open(name: string): Promise<IndexedDbStore> {
    const store = new IndexedDbStore(name);
    await store.database();
    return store;
  }

  async keepEdition(game: string, files: EditionFiles): Promise<string> {
    const { id } = editionText(files);
    await this.write(async (transaction) => {
      const editions = transaction.objectStore("editions");
      const sorted = Object.fromEntries(Object.entries(files).sort());
      if ((await editions.count(id)) === 0) await editions.add({ game, files: sorted }, id);
    });
    return id;
  }

  async edition(id: string): Promise<{ game: string; files: EditionFiles } | null> {
    return (await this.read((transaction) => transaction.objectStore("editions").get(id))) ?? null;
  }

  create(header: Header, first: Row): Promise<void> {
    return this.write(async (transaction) => {
      const tables = transaction.objectStore("tables");
      if ((await tables.count(header.id)) > 0) return;
      await tables.add({ header, playTime: 0, createdAt: Date.now() });
      await transaction.objectStore("rows").add(storedRow(header.id, first));
    });
  }

  async find(id: string): Promise<{ header: Header; playTime: number } | null> {
    const table = await this.read((transaction) => transaction.objectStore("tables").get(id));
    return table ? { header: table.header, playTime: table.playTime } : null;
  }

  async findByCode(joinCode: string): Promise<string | null> {
    const newest = await this.read((transaction) =>
      transaction.objectStore("tables").index("byCode").openKeyCursor(keysOf(joinCode), "prev"),
    );
    return newest?.primaryKey ?? null;
  }

  tableIds(): Promise<string[]> {
    return this.read((transaction) => transaction.objectStore("tables").getAllKeys());
  }

  async rows(id: string, after: number, most?: number): Promise<Row[]> {
    const rows = await this.read((transaction) =>
      transaction.objectStore("rows").getAll(keysOf(id, after), most),
    );
    return rows.map(rowFrom);
  }

  async lastCheckpoint(id: string): Promise<number> {
    const last = await this.read((transaction) =>
      transaction.objectStore("rows").index("byCheckpoint").openKeyCursor(keysOf(id), "prev"),
    );
    return last?.key[1] ?? 0;
  }

  async lastStamp(id: string): Promise<number | null> {
    const last = await this.read((transaction) =>
      transaction.objectStore("rows").openCursor(keysOf(id), "prev"),
    );
    return last?.value.stamp ?? null;
  }

  async stepOfAction(id: string, actionId: string): Promise<number | null> {
    const key = await this.read((transaction) =>
      transaction.objectStore("rows").index("byAction").getKey([id, actionId]),
    );
    return key?.[1] ?? null;
  }

  append(id: string, row: Row, follows: number): Promise<boolean> {
    return this.write(async (transaction) => {
      const rows = transaction.objectStore("rows");
      const [before, taken] = await Promise.all([rows.get([id, row.seq - 1]), rows.get([id, row.seq])]);
      if (taken) return taken.stamp === row.stamp;
      if (before?.stamp !== follows) return false;
      await rows.add(storedRow(id, row));
      return true;
    });
  }

  markPlayTime(id: string, playTime: number): Promise<void> {
    return this.write(async (transaction) => {
      const tables = transaction.objectStore("tables");
      const table = await tables.get(id);
      if (table && table.playTime < playTime) await tables.put({ ...table, playTime });
    });
  }

  delete(id: string): Promise<void> {
    return this.write(async (transaction) => {
      await transaction.objectStore("tables").delete(id);
      await transaction.objectStore("rows").delete(keysOf(id));
    });
  }

  /** The next call opens it again. */
  async close(): Promise<void> {
    const { opening } = this;
    this.opening = null;
    (await opening)?.close();
  }

  /** A browser may close the connection at any time, and another tab may need it closed for an upgrade. */
  private database(): Promise<IDBPDatabase<Schema>> {
    this.opening ??= openDB<Schema>(this.name, VERSION, {
      upgrade: createStores,
      blocking: () => void this.close(),
      terminated: () => (this.opening = null),
    }).catch((fault: unknown) => {
      this.opening = null;
      throw fault;
    });
    return this.opening;
  }

  private read<Result>(work: (transaction: Transaction<"readonly">) => Promise<Result>): Promise<Result> {
    return this.transact("readonly", work).catch(refuse);
  }

  private write<Result>(work: (transaction: Transaction<"readwrite">) => Promise<Result>): Promise<Result> {
    return this.transact("readwrite", work).catch(refuse);
  }

  /** A full disk shows only when the transaction commits, so that is waited for too. */
  private async transact<Mode extends IDBTransactionMode, Result>(
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<Result>,
  ): Promise<Result> {
    const transaction = (await this.database()).transaction(STORES, mode);
    const [result] = await Promise.all([work(transaction), transaction.done]);
    return result;
  }
}

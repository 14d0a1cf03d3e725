import type { EditionFiles } from "../engine/game.ts";
import { editionText, rowFrom, rowText } from "../store/stored-text.ts";
import type { Header, Row } from "../table/store.ts";
import { IndexedDb, type StoredRow } from "./indexed-db.ts";
import { IndexedDbClubStore } from "./indexed-db-club-store.ts";
import type { LocalStore } from "./local-store.ts";

/** The keys that start with `first`, and go on with a number above `after`. */
function keysOf(first: string, after = -Infinity): IDBKeyRange {
  return IDBKeyRange.bound([first, after], [first, Infinity], true);
}

function storedRow(table: string, row: Row): StoredRow {
  return { ...rowText(row), table, actionId: row.actionId, checkpoint: row.checkpoint && row.seq };
}

export class IndexedDbStore implements LocalStore {
  readonly clubs: IndexedDbClubStore;

  private constructor(private readonly database: IndexedDb) {
    this.clubs = new IndexedDbClubStore(database);
  }

  /** Throws if the browser allows no storage, or has a later version's database. */
  static async open(name: string): Promise<IndexedDbStore> {
    return new IndexedDbStore(await IndexedDb.open(name));
  }

  async keepEdition(game: string, files: EditionFiles): Promise<string> {
    const { id } = editionText(files);
    await this.database.write(async (transaction) => {
      const editions = transaction.objectStore("editions");
      const sorted = Object.fromEntries(Object.entries(files).sort());
      if ((await editions.count(id)) === 0) await editions.add({ game, files: sorted }, id);
    });
    return id;
  }

  async edition(id: string): Promise<{ game: string; files: EditionFiles } | null> {
    return (await this.database.read((transaction) => transaction.objectStore("editions").get(id))) ?? null;
  }

  create(header: Header, first: Row): Promise<void> {
    return this.database.write(async (transaction) => {
      const tables = transaction.objectStore("tables");
      if ((await tables.count(header.id)) > 0) return;
      await tables.add({ header, playTime: 0, createdAt: Date.now() });
      await transaction.objectStore("rows").add(storedRow(header.id, first));
    });
  }

  async find(id: string): Promise<{ header: Header; playTime: number } | null> {
    const table = await this.database.read((transaction) => transaction.objectStore("tables").get(id));
    return table ? { header: table.header, playTime: table.playTime } : null;
  }

  async findByCode(joinCode: string): Promise<string | null> {
    const newest = await this.database.read((transaction) =>
      transaction.objectStore("tables").index("byCode").openKeyCursor(keysOf(joinCode), "prev"),
    );
    return newest?.primaryKey ?? null;
  }

  tableIds(): Promise<string[]> {
    return this.database.read((transaction) => transaction.objectStore("tables").getAllKeys());
  }

  async rows(id: string, after: number, most?: number): Promise<Row[]> {
    const rows = await this.database.read((transaction) =>
      transaction.objectStore("rows").getAll(keysOf(id, after), most),
    );
    return rows.map(rowFrom);
  }

  async lastCheckpoint(id: string): Promise<number> {
    const last = await this.database.read((transaction) =>
      transaction.objectStore("rows").index("byCheckpoint").openKeyCursor(keysOf(id), "prev"),
    );
    return last?.key[1] ?? 0;
  }

  async lastStamp(id: string): Promise<number | null> {
    const last = await this.database.read((transaction) =>
      transaction.objectStore("rows").openCursor(keysOf(id), "prev"),
    );
    return last?.value.stamp ?? null;
  }

  async stepOfAction(id: string, actionId: string): Promise<number | null> {
    const key = await this.database.read((transaction) =>
      transaction.objectStore("rows").index("byAction").getKey([id, actionId]),
    );
    return key?.[1] ?? null;
  }

  append(id: string, row: Row, follows: number): Promise<boolean> {
    return this.database.write(async (transaction) => {
      const rows = transaction.objectStore("rows");
      const [before, taken] = await Promise.all([rows.get([id, row.seq - 1]), rows.get([id, row.seq])]);
      if (taken) return taken.stamp === row.stamp;
      if (before?.stamp !== follows) return false;
      await rows.add(storedRow(id, row));
      return true;
    });
  }

  markPlayTime(id: string, playTime: number): Promise<void> {
    return this.database.write(async (transaction) => {
      const tables = transaction.objectStore("tables");
      const table = await tables.get(id);
      if (table && table.playTime < playTime) await tables.put({ ...table, playTime });
    });
  }

  keepReview(id: string, version: number, json: string): Promise<void> {
    return this.database.write(async (transaction) => {
      if ((await transaction.objectStore("tables").count(id)) === 0) return;
      await transaction.objectStore("reviews").put({ table: id, version, json });
    });
  }

  async review(id: string, version: number): Promise<string | null> {
    const kept = await this.database.read((transaction) => transaction.objectStore("reviews").get(id));
    return kept?.version === version ? kept.json : null;
  }

  delete(id: string): Promise<void> {
    return this.database.write(async (transaction) => {
      await transaction.objectStore("tables").delete(id);
      await transaction.objectStore("rows").delete(keysOf(id));
      await transaction.objectStore("hintedTables").delete(id);
      await transaction.objectStore("reviews").delete(id);
    });
  }

  close(): Promise<void> {
    return this.database.close();
  }
}

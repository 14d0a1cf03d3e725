import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Club } from "../clubs/club.ts";
import type { ClubGame } from "../clubs/store.ts";
import type { EditionFiles } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import type { RowText } from "../store/stored-text.ts";
import type { Header } from "../table/store.ts";
import * as text from "./text.ts";

export interface StoredRow extends RowText {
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
  clubs: { key: string; value: Club };
  clubGames: { key: string; value: ClubGame & { club: string }; indexes: { byClub: string } };
  hintedTables: { key: string; value: { table: string } };
  reviews: { key: string; value: { table: string; version: number; json: string } };
}

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;
const STORES = ["editions", "tables", "rows", "clubs", "clubGames", "hintedTables", "reviews"] as const;

function createTables(database: IDBPDatabase<Schema>): void {
  database.createObjectStore("editions");
  const tables = database.createObjectStore("tables", { keyPath: "header.id" });
  tables.createIndex("byCode", ["header.joinCode", "createdAt"]);
  const rows = database.createObjectStore("rows", { keyPath: ["table", "seq"] });
  rows.createIndex("byAction", ["table", "actionId"]);
  rows.createIndex("byCheckpoint", ["table", "checkpoint"]);
}

function createClubs(database: IDBPDatabase<Schema>): void {
  database.createObjectStore("clubs", { keyPath: "id" });
  database.createObjectStore("clubGames", { keyPath: "table" }).createIndex("byClub", "club");
  database.createObjectStore("hintedTables", { keyPath: "table" });
}

function createReviews(database: IDBPDatabase<Schema>): void {
  database.createObjectStore("reviews", { keyPath: "table" });
}

/**
 * The database's version is how many of these it has been through. A released one never changes. A browser refuses
 * to open a database that a later version has upgraded.
 */
const UPGRADES = [createTables, createClubs, createReviews];

function refuse(cause: unknown): never {
  throw new Refusal(text.storageFailed, "unavailable", { cause });
}

/** The site's database. Any number of tabs may share it: a browser runs one writing transaction at a time. */
export class IndexedDb {
  private opening: Promise<IDBPDatabase<Schema>> | null = null;

  private constructor(private readonly name: string) {}

  /** Throws if the browser allows no storage, or has a later version's database. */
  static async open(name: string): Promise<IndexedDb> {
    const database = new IndexedDb(name);
    await database.connection();
    return database;
  }

  read<Result>(work: (transaction: Transaction<"readonly">) => Promise<Result>): Promise<Result> {
    return this.transact("readonly", work).catch(refuse);
  }

  write<Result>(work: (transaction: Transaction<"readwrite">) => Promise<Result>): Promise<Result> {
    return this.transact("readwrite", work).catch(refuse);
  }

  /** The next call opens it again. */
  async close(): Promise<void> {
    const { opening } = this;
    this.opening = null;
    (await opening)?.close();
  }

  /** A browser may close the connection at any time, and another tab may need it closed for an upgrade. */
  private connection(): Promise<IDBPDatabase<Schema>> {
    this.opening ??= openDB<Schema>(this.name, UPGRADES.length, {
      upgrade(database, oldVersion) {
        for (const upgrade of UPGRADES.slice(oldVersion)) upgrade(database);
      },
      blocking: () => void this.close(),
      terminated: () => (this.opening = null),
    }).catch((fault: unknown) => {
      this.opening = null;
      throw fault;
    });
    return this.opening;
  }

  /** A full disk shows only when the transaction commits, so that is waited for too. */
  private async transact<Mode extends IDBTransactionMode, Result>(
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<Result>,
  ): Promise<Result> {
    const transaction = (await this.connection()).transaction(STORES, mode);
    const [result] = await Promise.all([work(transaction), transaction.done]);
    return result;
  }
}

import type { EditionFiles } from "../engine/game.ts";
import { editionText } from "../store/stored-text.ts";
import type { Header, Row } from "../table/store.ts";
import type { LocalStore, WholeTable } from "./local-store.ts";
import { MemoryClubStore } from "./memory-club-store.ts";

/** Lasts as long as its tab. It stands in when the browser's storage is full or refused. */
export class MemoryStore implements LocalStore {
  readonly clubs = new MemoryClubStore();
  readonly editions = new Map<string, { game: string; files: EditionFiles }>();
  readonly tables = new Map<string, WholeTable>();
  private readonly reviews = new Map<string, { version: number; json: string }>();

  keepEdition(game: string, files: EditionFiles): Promise<string> {
    const { id } = editionText(files);
    this.editions.set(id, { game, files });
    return Promise.resolve(id);
  }

  edition(id: string): Promise<{ game: string; files: EditionFiles } | null> {
    return Promise.resolve(this.editions.get(id) ?? null);
  }

  create(header: Header, first: Row): Promise<void> {
    if (!this.tables.has(header.id)) this.tables.set(header.id, { header, playTime: 0, rows: [first] });
    return Promise.resolve();
  }

  find(id: string): Promise<{ header: Header; playTime: number } | null> {
    const table = this.tables.get(id);
    return Promise.resolve(table ? { header: table.header, playTime: table.playTime } : null);
  }

  findByCode(joinCode: string): Promise<string | null> {
    const newest = [...this.tables.values()].findLast(({ header }) => header.joinCode === joinCode);
    return Promise.resolve(newest?.header.id ?? null);
  }

  tableIds(): Promise<string[]> {
    return Promise.resolve([...this.tables.keys()]);
  }

  rows(id: string, after: number, most?: number): Promise<Row[]> {
    return Promise.resolve(
      structuredClone(
        this.logOf(id)
          .filter(({ seq }) => seq > after)
          .slice(0, most),
      ),
    );
  }

  lastCheckpoint(id: string): Promise<number> {
    return Promise.resolve(this.logOf(id).findLast(({ checkpoint }) => checkpoint)?.seq ?? 0);
  }

  lastStamp(id: string): Promise<number | null> {
    return Promise.resolve(this.logOf(id).at(-1)?.stamp ?? null);
  }

  stepOfAction(id: string, actionId: string): Promise<number | null> {
    return Promise.resolve(this.logOf(id).find((row) => row.actionId === actionId)?.seq ?? null);
  }

  append(id: string, row: Row, follows: number): Promise<boolean> {
    const log = this.logOf(id);
    if (log.length === row.seq && log.at(-1)?.stamp === follows) log.push(structuredClone(row));
    return Promise.resolve(log[row.seq]?.stamp === row.stamp);
  }

  markPlayTime(id: string, playTime: number): Promise<void> {
    const table = this.tables.get(id);
    if (table) table.playTime = Math.max(table.playTime, playTime);
    return Promise.resolve();
  }

  keepReview(id: string, version: number, json: string): Promise<void> {
    if (this.tables.has(id)) this.reviews.set(id, { version, json });
    return Promise.resolve();
  }

  review(id: string, version: number): Promise<string | null> {
    const kept = this.reviews.get(id);
    return Promise.resolve(kept?.version === version ? kept.json : null);
  }

  delete(id: string): Promise<void> {
    this.reviews.delete(id);
    this.tables.delete(id);
    this.clubs.hinted.delete(id);
    return Promise.resolve();
  }

  private logOf(id: string): Row[] {
    return this.tables.get(id)?.rows ?? [];
  }
}

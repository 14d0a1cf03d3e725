import type { Club } from "../clubs/club.ts";
import type { ClubStore } from "../clubs/store.ts";
import type { Header, Row, Store } from "../table/store.ts";

export interface LocalClubStore extends ClubStore {
  all(): Promise<Club[]>;
}

/** A store in a browser. It can list its tables, since they all belong to one person. */
export interface LocalStore extends Store {
  clubs: LocalClubStore;
  tableIds(): Promise<string[]>;
}

/** All that is stored of a table. `rows` run from step 0. */
export interface WholeTable {
  header: Header;
  playTime: number;
  rows: Row[];
}

export async function readTable(store: Store, id: string): Promise<WholeTable | null> {
  const found = await store.find(id);
  return found && { ...found, rows: await store.rows(id, -1) };
}

/** Adds the rows that the store lacks. Answers false if its own copy has gone further, or another way. */
export async function writeTable(store: Store, { header, playTime, rows }: WholeTable): Promise<boolean> {
  const [first] = rows;
  if (first) await store.create(header, first);
  let stamp = await store.lastStamp(header.id);
  const known = rows.findLastIndex((row) => row.stamp === stamp);
  if (stamp === null || known < 0) return false;
  for (const row of rows.slice(known + 1)) {
    if (!(await store.append(header.id, row, stamp))) return false;
    ({ stamp } = row);
  }
  await store.markPlayTime(header.id, playTime);
  return true;
}

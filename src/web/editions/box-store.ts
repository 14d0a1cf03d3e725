// "My boxes", which this browser keeps on a server's page and on the site alike.
import { type IDBPDatabase, openDB } from "idb";
import { type Box, storedBox } from "../../protocol/boxes.ts";

const STORE = "boxes";

async function inDatabase<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
  const name = `gamenight boxes ${new URL(document.baseURI).pathname}`;
  const database = await openDB(name, 1, {
    upgrade: (created) => created.createObjectStore(STORE, { keyPath: "id" }),
  });
  return work(database).finally(() => database.close());
}

/** The last changed comes first. One in a later format is left where it is. */
export async function allBoxes(): Promise<Box[]> {
  const stored = await inDatabase<unknown[]>((database) => database.getAll(STORE));
  return stored
    .flatMap((box) => storedBox.safeParse(box).data ?? [])
    .sort((a, b) => b.changedAt - a.changedAt);
}

/** None where the browser's storage is blocked. */
export async function boxesOf(game: string): Promise<Box[]> {
  return (await allBoxes().catch(() => [])).filter((box) => box.game === game);
}

export async function saveBox(box: Box): Promise<void> {
  await inDatabase((database) => database.put(STORE, box));
}

export function deleteBox(id: string): Promise<void> {
  return inDatabase((database) => database.delete(STORE, id));
}

/** A box that has been changed here since is left as it is. Answers how many were written. */
export async function restoreBoxes(boxes: Box[]): Promise<number> {
  const here = boxes.length > 0 ? await allBoxes() : [];
  const newer = boxes.filter(({ id, changedAt }) =>
    here.every((box) => box.id !== id || box.changedAt < changedAt),
  );
  for (const box of newer) await saveBox(box);
  return newer.length;
}

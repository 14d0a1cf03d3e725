import { z } from "zod";
import { Refusal } from "../engine/refusal.ts";
import { type Box, storedBox } from "../protocol/boxes.ts";
import { sizeInWords } from "../protocol/limits.ts";
import { rowBody } from "../store/row-body.ts";
import { editionText } from "../store/stored-text.ts";
import { isTableId } from "../table/tokens.ts";
import { clubWithGames, readClubs, restoreClub } from "./club-backup.ts";
import { type LocalStore, readTable, writeTable } from "./local-store.ts";
import * as text from "./text.ts";

const BACKUP_FORMAT = 2;
const MOST_BYTES = 200 * 1024 * 1024;

const label = z.object({ gamenight: z.literal("backup"), format: z.int().min(1) });

const row = z
  .looseObject({ seq: z.int(), stamp: z.int() })
  .transform(({ seq, stamp, ...body }) => ({ seq, stamp, ...rowBody.parse(body) }));

const table = z.object({
  header: z.object({
    id: z.string().refine(isTableId),
    game: z.string(),
    editionId: z.string(),
    key: z.string(),
    joinCode: z.string(),
  }),
  playTime: z.number(),
  rows: z
    .array(row)
    .min(1)
    .refine((rows) => rows.every(({ seq }, index) => seq === index)),
});

const backup = label
  .extend({
    remembered: z.record(z.string(), z.unknown()),
    editions: z.array(z.object({ game: z.string(), files: z.record(z.string(), z.string()) })),
    tables: z.array(table),
    boxes: z.array(storedBox).default([]),
    // These two came with format 2.
    clubs: z.array(clubWithGames).default([]),
    hintedTables: z.array(z.string()).default([]),
  })
  .refine(({ editions, tables }) => {
    const ids = new Set(editions.map(({ files }) => editionText(files).id));
    return tables.every(({ header }) => ids.has(header.editionId));
  });
type Backup = z.output<typeof backup>;

/** What the page keeps outside the store: seats' tokens, the player's name and preferences. */
export type Remembered = Backup["remembered"];

export interface SavedBackup {
  file: Blob;
  /** Tables that could not be read, and are left out. */
  damaged: number;
}

export interface RestoredBackup {
  remembered: Remembered;
  boxes: Box[];
  restored: number;
  /** Tables that have been played on here since, and are left as they are. */
  skipped: number;
}

/** Every table and club, with the editions that they are played on, and what the page keeps itself. */
export async function saveBackup(
  store: LocalStore,
  remembered: Remembered,
  boxes: Box[] = [],
): Promise<SavedBackup> {
  const tables: Backup["tables"] = [];
  let damaged = 0;
  for (const id of await store.tableIds()) {
    try {
      const whole = await readTable(store, id);
      if (whole) tables.push(whole);
    } catch (fault) {
      if (!(fault instanceof Refusal) || fault.kind === "unavailable") throw fault;
      damaged++;
    }
  }
  const clubs = await readClubs(store);
  const hintedTables: string[] = [];
  for (const { header } of tables) if (await store.clubs.wasHinted(header.id)) hintedTables.push(header.id);
  const editionIds = new Set([
    ...tables.map(({ header }) => header.editionId),
    ...clubs.flatMap(({ games }) => games.flatMap(({ result }) => result?.box?.edition ?? [])),
  ]);
  const found = await Promise.all([...editionIds].map((id) => store.edition(id)));
  const editions = found.filter((edition) => edition !== null);
  const saved: Backup = {
    gamenight: "backup",
    format: BACKUP_FORMAT,
    remembered,
    editions,
    tables,
    boxes,
    clubs,
    hintedTables,
  };
  return { file: new Blob([JSON.stringify(saved)], { type: "application/json" }), damaged };
}

function orRefuse<Result>(read: () => Result, message: string): Result {
  try {
    return read();
  } catch {
    throw new Refusal(message);
  }
}

async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > MOST_BYTES) throw new Refusal(text.backupTooLarge(sizeInWords(MOST_BYTES)));
  const content = await file.text();
  const labelled = orRefuse(() => label.loose().parse(JSON.parse(content)), text.notABackup);
  if (labelled.format > BACKUP_FORMAT) throw new Refusal(text.newerBackup);
  return orRefuse(() => backup.parse(labelled), text.damagedBackup);
}

/** Checks the whole file first, and then only adds: no stored step is replaced. */
export async function restoreBackup(store: LocalStore, file: Blob): Promise<RestoredBackup> {
  const { remembered, editions, tables, boxes, clubs, hintedTables } = await readBackup(file);
  for (const { game, files } of editions) await store.keepEdition(game, files);
  let restored = 0;
  for (const whole of tables) restored += Number(await writeTable(store, whole));
  for (const id of hintedTables) await store.clubs.markHinted(id);
  for (const club of clubs) await restoreClub(store, club);
  return { remembered, boxes, restored, skipped: tables.length - restored };
}

import type { Game } from "../engine/game.ts";
import { sum } from "../engine/lists.ts";
import { type LoadedGame, loadGame } from "../engine/load.ts";
import { type ReadRecord, readRecord } from "../engine/record.ts";
import { Refusal } from "../engine/refusal.ts";
import { LIMITS, sizeInWords } from "../protocol/limits.ts";

export type FindGame = (id: string) => Game | Promise<Game>;

/** An upload may be added to the built-in edition's files, so a table's edition can be larger than an upload. */
const LONGEST_EDITION = 2 * LIMITS.editionTextBytes;

/** Reads a file that anyone may have written, and loads the game that it is a record of. */
export async function openRecordFile(
  file: Uint8Array,
  findGame: FindGame,
): Promise<{ record: ReadRecord; loaded: LoadedGame }> {
  if (file.length === 0) throw new Refusal("This file is empty. Choose a record.");
  const record = readRecord(new TextDecoder().decode(file));
  const { game, edition, seats, options } = record;
  if (sum(Object.values(edition).map((text) => text.length)) > LONGEST_EDITION) {
    throw new Refusal(`This record's edition is too large: the limit is ${sizeInWords(LONGEST_EDITION)}.`);
  }
  return { record, loaded: await loadGame(await findGame(game), edition, seats.length, options) };
}

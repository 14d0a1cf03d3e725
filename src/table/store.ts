import type { EditionFiles } from "../engine/game.ts";
import type { RecordedStep } from "../engine/record.ts";
import type { Room } from "./room.ts";

/** What never changes about a table. */
export interface Header {
  id: string;
  game: string;
  editionId: string;
  /** The key of its game's chance. */
  key: string;
  joinCode: string;
}

export interface StoredPlay extends RecordedStep {
  /** The patch builds the whole state from nothing. */
  snapshot: boolean;
  stateVersion: number;
  rulesVersion: number;
}

/** One step of a table's log: a change to the room, to the game, or to both. */
export interface Row {
  seq: number;
  /** The id that the client gave the action, after its seat's number. */
  actionId?: string;
  room?: Room;
  play?: StoredPlay;
  notice?: string;
}

export interface Store {
  /** Keeps an edition's files for good, and answers their id. The same files get the same id. */
  keepEdition(game: string, files: EditionFiles): Promise<string>;
  edition(id: string): Promise<{ game: string; files: EditionFiles } | null>;
  /** Does nothing if the table exists. */
  create(header: Header, first: Row): Promise<void>;
  /** `playTime` is the latest that was marked. */
  find(id: string): Promise<{ header: Header; playTime: number } | null>;
  /** The newest table that was given this code. */
  findByCode(joinCode: string): Promise<string | null>;
  rows(id: string, after: number): Promise<Row[]>;
  /** Settles once the row is durable. False if it does not come next: another writer was first. */
  append(id: string, row: Row): Promise<boolean>;
  /** Notes how far a wall clock has run since the last step. */
  markPlayTime(id: string, playTime: number): Promise<void>;
  delete(id: string): Promise<void>;
}

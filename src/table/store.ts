import type { EditionFiles, Seat } from "../engine/game.ts";
import type { RecordedStep } from "../engine/record.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Position } from "../engine/step.ts";
import type { TableConfig } from "./config.ts";

const DAMAGED = "This table's saved game is damaged, and cannot be opened. Other tables are not affected.";

/** Runs `read`, and blames whatever it throws on what was stored. */
export function readOrReportDamage<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    throw cause instanceof Refusal ? cause : new Refusal(DAMAGED, "conflict", { cause });
  }
}

/** What never changes about a table. */
export interface Header {
  id: string;
  game: string;
  editionId: string;
  /** The key of its game's chance. */
  key: string;
  joinCode: string;
}

export interface StoredGameStep extends RecordedStep {
  /** The patch builds the whole state from nothing. */
  snapshot: boolean;
  stateVersion: number;
  rulesVersion: number;
}

/** What a log adds up to before one of its rows, so that opening a table need not read further back. */
export interface Checkpoint {
  /** The config. */
  room: TableConfig;
  position: Position | null;
  stateVersion: number;
  /** The step at which each seat last acted. */
  actedAt: Record<Seat, number>;
  undoneAt: number;
}

/** One step of a table's log: a change to the config, to the game, or to both. */
export interface Row {
  seq: number;
  /** Tells this step from another of the same number, such as one that a restored database has lost. */
  stamp: number;
  /** The id that the client gave the action, after its seat's number, or a hash of the one that it gave a command. */
  actionId?: string;
  /** The config, if this step changes it. */
  room?: TableConfig;
  play?: StoredGameStep;
  notice?: string;
  checkpoint?: Checkpoint;
}

/** A store that cannot be reached or written throws a `Refusal` of the kind `unavailable`. */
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
  /** In order, from the step that follows `after`. Given `most`, it may stop after that many. */
  rows(id: string, after: number, most?: number): Promise<Row[]>;
  /** The last step that has a checkpoint, or 0. */
  lastCheckpoint(id: string): Promise<number>;
  /** The last step's stamp, or `null` if there is no such table. */
  lastStamp(id: string): Promise<number | null>;
  stepOfAction(id: string, actionId: string): Promise<number | null>;
  /**
   * Stores the row if the log ends, one step before it, in the stamp `follows`. Answers whether the row is
   * durably there, so a write whose answer was lost can be made again.
   */
  append(id: string, row: Row, follows: number): Promise<boolean>;
  /** Notes how far a wall clock has run since the last step. */
  markPlayTime(id: string, playTime: number): Promise<void>;
  /** Keeps a finished game's review, as JSON, in place of any other. Does nothing if there is no such table. */
  keepReview(id: string, version: number, json: string): Promise<void>;
  /** The review that is kept, if it is of this version. */
  review(id: string, version: number): Promise<string | null>;
  delete(id: string): Promise<void>;
}

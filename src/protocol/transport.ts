import type { z } from "zod";
import type { EventTraits, Viewer } from "../engine/game.ts";
import type { ClubRequests } from "./clubs.ts";
import type { EditionProblem, KeptEdition } from "./editions.ts";
import type { LiveMessage } from "./live.ts";
import type { Answer, MoveMessage, Replay, ServerMessages, WholeLog } from "./messages.ts";
import type { Command, Handshake, newTable, Retry } from "./requests.ts";
import type * as responses from "./responses.ts";
import type { ReviewStatus } from "./review.ts";
import type { NoticeStatus, PushKey } from "./turn-notices.ts";

/** A request was refused. Any other error from a transport means that the service could not be reached. */
export class ApiError extends Error {
  constructor(
    message: string,
    /** What was asked for does not exist, or no longer does. */
    readonly isMissing: boolean,
    /** Those of a refused edition. */
    readonly problems: EditionProblem[] = [],
  ) {
    super(message);
  }
}

/** What a connection tells its owner, never before `connect` has returned. After `dismissed` it tells nothing more. */
export interface ConnectionListener extends ServerMessages {
  /** For the first time, or again. A frame follows. */
  connected: () => void;
  /** What was sent and not yet answered never will be. The connection tries again by itself. */
  lost: () => void;
  /** The table cannot be joined just now, for this reason. The next `sync` tries again. */
  postponed: (message: string) => void;
}

/** A live connection to one table, as one seat or as a spectator. */
export interface TableConnection {
  /** Does nothing while the connection is lost. Send the same message again once it is `connected`. */
  act(message: MoveMessage, onAnswer: (answer: Answer) => void): void;
  /**
   * Asks for whatever came after step `seq`. Call it every few seconds: it also finds a dead connection.
   * `isHidden` tells a server that nobody is looking at the page.
   */
  sync(seq: number, onAnswer: () => void, isHidden?: boolean): void;
  /** It is dropped while the connection is lost. */
  live(message: LiveMessage): void;
  close(): void;
}

/** Each of these is answered once, or throws an `ApiError`. */
export interface Requests extends ClubRequests {
  games: () => Promise<responses.CatalogueEntry[]>;
  builtInEdition: (game: string) => Promise<object>;
  eventTraits: (game: string) => Promise<Record<string, EventTraits>>;
  previewEdition: (game: string) => Promise<KeptEdition>;
  /** The game's built-in edition supplies the files that are left out. */
  uploadEdition: (game: string, files: FormData) => Promise<KeptEdition>;
  createTable: (request: z.input<typeof newTable>) => Promise<responses.CreatedTable>;
  table: (id: string) => Promise<responses.TableSummary>;
  sharing: (id: string, token?: string) => Promise<responses.Sharing>;
  command: (id: string, token: string | undefined, command: Command) => Promise<responses.CommandResult>;
  hint: (id: string, token?: string) => Promise<responses.Hint>;
  join: (code: string) => Promise<responses.Invitation>;
  /** These two only where `sharing` answers `controls`. */
  openLan: (address?: string) => Promise<object>;
  setTunnel: (address: string | null) => Promise<object>;
  pushKey: () => Promise<PushKey>;
  /** These three only where `pushKey` answers a key. `subscription` is the browser's own, as JSON. */
  startNotices: (id: string, token: string, subscription: object) => Promise<NoticeStatus>;
  noticeStatus: (id: string, token: string, endpoint: string) => Promise<NoticeStatus>;
  stopNotices: (id: string, endpoint: string) => Promise<NoticeStatus>;
  wholeLog: (id: string, token?: string) => Promise<WholeLog>;
  tableReplay: (id: string, viewer: Viewer, token?: string) => Promise<Replay>;
  /** Asking starts the review. Ask again until it is done. */
  review: (id: string) => Promise<ReviewStatus>;
  retry: (id: string, request: Retry) => Promise<responses.RetryTable>;
  recordReplay: (file: Blob, viewer: Viewer) => Promise<Replay>;
}

/** All that the page can ask of the service, wherever that runs. */
export interface Transport extends Requests {
  connect: (auth: Handshake, listener: ConnectionListener) => TableConnection;
}

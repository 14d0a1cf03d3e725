import type { BotLevel, ForcedAction, Outcome, Seat, Tagged } from "../engine/game.ts";
import type { OptionValues } from "../engine/options.ts";
import type { Patch } from "../engine/patch.ts";
import type { PersonPortrait, PortraitId } from "../engine/portraits.ts";
import type { Move } from "../engine/referee.ts";
import type { LiveMessage, SentLiveMessage } from "./live.ts";
import type { Solo } from "./solo.ts";

export type Status = "waiting" | "playing" | "over";

export const TEMPOS = ["instant", "brisk", "leisurely"] as const;
export type Tempo = (typeof TEMPOS)[number];

export interface ClockReading {
  /** Play time in milliseconds. */
  now: number;
  running: boolean;
  /** Milliseconds of 3-2-1 left before `now` moves. */
  startsIn: number;
}

/** Who has a connection to a table. */
export interface Connected {
  seats: Seat[];
  screens: number;
  spectators: number;
  host: boolean;
}

/** Those who have been away for so long that the others may go on without them. */
interface LongAway {
  host: boolean;
  seats: Seat[];
}

export interface Presence extends Connected {
  longAway: LongAway;
}

/** The same at every table of a night. */
export type PersonId = number;

/** The wish to play the same game again, with the same seats and options. */
export const REMATCH = "rematch";

export interface PersonInfo {
  id: PersonId;
  name: string;
  portrait: PersonPortrait;
  /** `null` if they wait for a seat, or have left. */
  seat: Seat | null;
  /** In the night's earlier games. */
  wins: number;
  isHost: boolean;
  hasLeft: boolean;
  /** In a lobby: they have said that the game may start. */
  isReady: boolean;
  /** After a game: `rematch`, or the id of the game that they would like next. */
  wish: string | null;
}

export interface SeatInfo {
  /** `null` while the seat is open. No two are alike. */
  name: string | null;
  portrait: PortraitId | null;
  bot: BotLevel | null;
  /** A bot is playing for its absent owner. */
  standIn: boolean;
  /** Of whoever sits here, in the night's earlier games. */
  wins: number;
}

/** A paused table goes on when anyone says so, and a stopped one when all are ready. */
export interface Halt {
  kind: "paused" | "stopped";
  ready: Seat[];
  /** Why the table paused itself, if nobody asked it to. */
  reason?: string;
}

export interface TableInfo {
  id: string;
  game: string;
  edition: { name: string; reconstructed: boolean };
  seats: SeatInfo[];
  people: PersonInfo[];
  /** The person whose token this connection has. */
  you: PersonId | null;
  options: OptionValues;
  tempo: Tempo;
  turnSeconds: number | null;
  hints: boolean;
  wallClock: boolean;
  pausable: boolean;
  halt: Halt | null;
  resigned: Seat[];
  earlierGames: number;
  /** Only at a rung of a ladder, or a game of the day. */
  solo?: Solo;
  /** The id of the club that the night counts for. It opens nothing by itself. */
  club?: string;
  /** Set if no club may count this game. */
  isUncounted?: true;
  /** The table that everyone has moved on to. */
  next: string | null;
}

export type FrameEvent = Tagged & { seq: number; showFor: number };

/** Something that happened at the table rather than in the game. */
interface Notice {
  seq: number;
  text: string;
}

export interface Frame {
  seq: number;
  since: number;
  seat: Seat | null;
  status: Status;
  clock: ClockReading;
  view: object | null;
  events: FrameEvent[];
  actions: Move<Tagged>[];
  /** The one of `actions` that Roll for me may take. Never straight after the seat's undo. */
  forced?: ForcedAction;
  outcome: Outcome | null;
  notices: Notice[];
  /** The steps that have been taken back after step `since`, if any. Their events no longer count. */
  undone?: number[];
  waitingOn: Seat[];
  /** The play time at which each seat's default move is made. */
  deadlines: { seat: Seat; at: number }[];
  canUndo: boolean;
  table: TableInfo;
  presence: Presence;
}

/** A connection is not sent again what seldom changes. */
export interface SentFrame extends Omit<Frame, "table"> {
  /** In the first frame, and when it has changed. */
  table?: TableInfo;
  /** With the first view. */
  pieces?: object;
}

/** All that a viewer has been told at a table, up to step `seq`. */
export type WholeLog = Pick<Frame, "seq" | "events" | "notices">;

/** What changes between steps. */
export interface Pulse {
  presence: Presence;
  clock: ClockReading;
}

export type Answer = { ok: true; seq: number } | { ok: false; message: string };

export interface ServerMessages {
  frame: (frame: SentFrame) => void;
  pulse: (pulse: Pulse) => void;
  live: (message: SentLiveMessage) => void;
  /** The connection is about to be closed for good. */
  dismissed: (reason: { message: string }) => void;
}

export interface MoveMessage {
  /** Made up by the client. A move that is sent again under it gets its first answer. */
  id: string;
  /** The frame that the action was chosen from. */
  seq: number;
  action: Tagged;
}

export interface ClientMessages {
  live: (message: LiveMessage) => void;
  act: (message: MoveMessage, acknowledge: (answer: Answer) => void) => void;
  sync: (message: { seq: number; hidden?: boolean }, acknowledge: (answer: Answer) => void) => void;
}

export interface ReplayStep {
  at: number;
  /** Who did what, or `null` for a step that nobody chose. */
  caption: string | null;
  /** From the last step's view to this one's. The first step's builds the view from nothing. */
  viewPatch: Patch;
  events: FrameEvent[];
  waitingOn: Seat[];
}

/** A game so far, as one viewer saw it. */
export interface Replay {
  game: string;
  viewer: Seat | null;
  seats: { name: string; bot: BotLevel | null }[];
  options: OptionValues;
  pieces: object;
  wallClock: boolean;
  steps: ReplayStep[];
  outcome: Outcome | null;
}

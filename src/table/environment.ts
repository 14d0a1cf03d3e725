import type { BotLevel, Game, Prompt, Seat, Tagged } from "../engine/game.ts";
import type { LoadedGame } from "../engine/load.ts";
import type { SentLiveMessage } from "../protocol/live.ts";
import type { ClockReading, Connected, TableInfo } from "../protocol/messages.ts";
import type { Store } from "./store.ts";
import type { Push } from "./turn-notices/subscriptions.ts";

export interface Scheduler {
  /** Milliseconds on a clock that never jumps. */
  now(): number;
  /** Answers a function that cancels the timer. */
  after(milliseconds: number, run: () => void): () => void;
}

/** Finds games and their editions, and makes them ready to play. */
export interface GameLoader {
  /** Throws a `Refusal` that lists the games. */
  game(id: string): Game;
  builtInEditionId(game: Game): Promise<string>;
  /** Throws a `Refusal` if there is no such edition of this game. */
  describeEdition(game: Game, editionId: string): Promise<TableInfo["edition"]>;
  load(game: Game, editionId: string, players: number, options: Record<string, unknown>): Promise<LoadedGame>;
}

/** How a table stands on one server. It holds no secret: steps are read from the store. */
export interface PeerMessage {
  server: string;
  /** Every other server answers a `hello` with its `news`. */
  kind: "hello" | "news" | "goodbye";
  stamp: number;
  /** Those who are connected to that server. */
  presence: Connected;
  /** The seats of those whose page is not hidden. An earlier release does not say. */
  looking?: Seat[];
  clock: ClockReading;
  /** For the connections of the other servers. */
  live?: SentLiveMessage;
}

/** Carries messages between the servers that share a store. It may lose any of them. */
export interface Relay {
  /** Answers a function that unsubscribes. A server does not receive its own messages. */
  subscribe(table: string, receive: (message: PeerMessage) => void): () => void;
  /** Answers how many other servers are subscribed. It never fails. */
  publish(table: string, message: Omit<PeerMessage, "server">): Promise<number>;
}

/** All that a table needs from the program around it. */
export interface TableEnvironment {
  store: Store;
  loader: GameLoader;
  scheduler: Scheduler;
  /** Present when other servers write to the same store. */
  relay?: Relay;
  /** Present where turn notices can be sent. */
  push?: Push;
  /** Resolves when this client may take a costly action. */
  waitForCostlyAction(client: string): Promise<void>;
  /** Each `client` gets a fair share. When too many are waiting, it throws a `Refusal`. */
  askBot(loaded: LoadedGame, level: BotLevel, prompt: Prompt, client: string): Promise<Tagged | null>;
  /** Told of a fault that no caller is waiting for. */
  report(fault: unknown, table: string): void;
}

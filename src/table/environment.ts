import type { BotLevel, Game, Prompt, Tagged } from "../engine/game.ts";
import type { LoadedGame } from "../engine/load.ts";
import type { ClockReading, Presence, TableInfo } from "../protocol/messages.ts";
import type { Store } from "./store.ts";

export interface Scheduler {
  /** Milliseconds on a clock that never jumps. */
  now(): number;
  /** Answers a function that calls the task off. */
  after(milliseconds: number, task: () => void): () => void;
}

/** Games and their editions, ready to play. */
export interface Shelf {
  /** Throws a `Refusal` that lists the games. */
  game(id: string): Game;
  builtInEdition(game: Game): Promise<string>;
  /** Throws a `Refusal` if there is no such edition of this game. */
  describeEdition(game: Game, editionId: string): Promise<TableInfo["edition"]>;
  load(game: Game, editionId: string, players: number, options: Record<string, unknown>): Promise<LoadedGame>;
}

/** How a table stands on one server. It holds no secret: steps are read from the store. */
export interface Bulletin {
  server: string;
  /** A `hello` asks every other server for its news. */
  kind: "hello" | "news" | "goodbye";
  stamp: number;
  /** Those who are connected to that server. */
  presence: Presence;
  clock: ClockReading;
}

/** Carries bulletins between the servers that share a store. It may lose any of them. */
export interface Relay {
  /** Answers a function that stops listening. A server does not hear itself. */
  listen(table: string, hear: (bulletin: Bulletin) => void): () => void;
  /** Answers how many other servers are listening. It never fails. */
  tell(table: string, bulletin: Omit<Bulletin, "server">): Promise<number>;
}

/** All that a table needs from the program around it. */
export interface Ports {
  store: Store;
  shelf: Shelf;
  scheduler: Scheduler;
  /** Present when other servers write to the same store. */
  relay?: Relay;
  /** Settles when it is this client's turn to take a costly action. */
  awaitCostlyTurn(client: string): Promise<void>;
  /** Each `client` gets a fair share. When too many are waiting, it throws a `Refusal`. */
  think(loaded: LoadedGame, level: BotLevel, prompt: Prompt, client: string): Promise<Tagged | null>;
  /** Told of a fault that no caller is waiting to hear about. */
  report(fault: unknown, table: string): void;
}

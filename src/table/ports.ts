import type { BotLevel, Game, Prompt, Tagged } from "../engine/game.ts";
import type { LoadedGame } from "../engine/load.ts";
import type { TableInfo } from "../protocol/messages.ts";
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

/** All that a table needs from the program around it. */
export interface Ports {
  store: Store;
  shelf: Shelf;
  scheduler: Scheduler;
  think(loaded: LoadedGame, level: BotLevel, prompt: Prompt): Promise<Tagged | null>;
  /** Told of a fault that no caller is waiting to hear about. */
  report(fault: unknown, table: string): void;
}

import type { Game } from "../engine/game.ts";
import type { LoadedGame } from "../engine/load.ts";
import type { Referee } from "../engine/referee.ts";
import type { Position, AddressedEvent } from "../engine/step.ts";
import type { ClockReading, Presence, Status, TableInfo } from "../protocol/messages.ts";
import type { TableConfig } from "./config.ts";
import type { TableLog } from "./log.ts";
import type { Header } from "./store.ts";

/** A game's rules, loaded with one table's edition, options and key. */
export interface TableRules {
  loaded: LoadedGame;
  referee: Referee;
}

/** The game at a table, once it has started. */
export interface TableMatch extends TableRules {
  position: Position;
  config: TableConfig;
  /** The events of the game's latest step. */
  latest: AddressedEvent[];
}

/** A table at one moment. Decisions and frames are made from this, and cannot change the table. */
export interface TableState {
  header: Header;
  game: Game;
  edition: TableInfo["edition"];
  config: TableConfig;
  log: Pick<TableLog, "seq" | "isStale" | "stepsAfter" | "eventsOf" | "stepOfRecentAction">;
  /** `null` in the lobby. */
  match: TableMatch | null;
  /** Those who are connected to any server. */
  presence: Presence;
  clock: ClockReading;
}

export function statusOf(match: TableMatch | null): Status {
  if (match === null) return "waiting";
  return match.referee.isOver(match.position) ? "over" : "playing";
}

/** Whether the game is neither over nor halted. */
export function isRunning({ referee, position, config }: TableMatch): boolean {
  return config.halt === null && !referee.isOver(position);
}

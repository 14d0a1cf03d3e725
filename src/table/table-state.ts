import type { Game } from "../engine/game.ts";
import type { LoadedGame } from "../engine/load.ts";
import type { Referee } from "../engine/referee.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Position } from "../engine/step.ts";
import type { ClockReading, Presence, Status, TableInfo, Tempo } from "../protocol/messages.ts";
import { isDeserted, type TableConfig } from "./config.ts";
import type { TableLog } from "./log.ts";
import type { StandingStep } from "./standing-steps.ts";
import type { Header } from "./store.ts";
import * as text from "./text.ts";

/** A game's rules, loaded with one table's edition, options and key. */
export interface TableRules {
  loaded: LoadedGame;
  referee: Referee;
}

/** The game at a table, once it has started. */
export interface TableMatch extends TableRules {
  position: Position;
  config: TableConfig;
  /** The step that led to the position. */
  latest: StandingStep;
}

/** A table at one moment. Decisions and frames are made from this, and cannot change the table. */
export interface TableState {
  header: Header;
  game: Game;
  edition: TableInfo["edition"];
  config: TableConfig;
  log: Pick<
    TableLog,
    | "seq"
    | "standing"
    | "hasRunAway"
    | "isStale"
    | "hasActed"
    | "hasUndoneSince"
    | "stepsAfter"
    | "eventsOf"
    | "stepOfRecentAction"
  >;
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

/** Whether the game is neither over nor halted, nor left for another. */
export function isRunning({ referee, position, config }: TableMatch): boolean {
  return config.halt === null && config.next === null && !referee.isOver(position);
}

/** Once every person has resigned, the bots finish the game as fast as they can. */
export function tempoOf(config: TableConfig, match: TableMatch | null): Tempo {
  return match && isDeserted(config, match.position.resigned) ? "instant" : config.tempo;
}

/** The config, unless the night has gone on to another table. */
export function requireCurrent({ config }: TableState): TableConfig {
  if (config.next !== null) throw new Refusal(text.movedOn, "conflict");
  return config;
}

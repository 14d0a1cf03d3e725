import type { Game } from "../engine/game.ts";
import { Referee, type StepResult } from "../engine/referee.ts";
import { Refusal } from "../engine/refusal.ts";
import type { TableInfo } from "../protocol/messages.ts";
import { isOpen, type TableConfig } from "./config.ts";
import type { GameLoader, TableEnvironment } from "./environment.ts";
import { TableLog } from "./log.ts";
import type { Header } from "./store.ts";
import type { TableRules } from "./table-state.ts";

export const NO_SUCH_TABLE = "There is no such table. It may have been deleted, or the link cut short.";

/** A table as the store has it. */
export interface SavedTable {
  header: Header;
  game: Game;
  edition: TableInfo["edition"];
  log: TableLog;
  playTime: number;
  /** `null` in the lobby. */
  rules: TableRules | null;
}

export async function readSavedTable(
  id: string,
  { store, loader }: Pick<TableEnvironment, "store" | "loader">,
): Promise<SavedTable> {
  const found = await store.find(id);
  if (found === null) throw new Refusal(NO_SUCH_TABLE, "missing");
  const { header, playTime } = found;
  const game = loader.game(header.game);
  const edition = await loader.describeEdition(game, header.editionId);
  const log = await TableLog.open(store, id, game);
  const rules = log.position && (await loadRules(header, log.config, loader));
  return { header, game, edition, log, playTime, rules };
}

export async function loadRules(
  header: Header,
  config: TableConfig,
  loader: GameLoader,
): Promise<TableRules> {
  const game = loader.game(header.game);
  const loaded = await loader.load(game, header.editionId, config.seats.length, config.options);
  return { loaded, referee: new Referee(loaded.game, loaded.rules, loaded.players, header.key) };
}

/** The game's rules and its set-up, if a table with this config is ready to play. */
export async function setUpIfReady(
  header: Header,
  config: TableConfig,
  loader: GameLoader,
): Promise<{ rules: TableRules; result: StepResult } | undefined> {
  if (config.lobby || config.seats.some(isOpen)) return undefined;
  const rules = await loadRules(header, config, loader);
  return { rules, result: rules.referee.start(config.seats.map(({ kind }) => ({ bot: kind === "bot" }))) };
}

import { makeKey } from "../engine/chance.ts";
import type { Game } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Command } from "../protocol/requests.ts";
import type { TableConfig } from "../table/config.ts";
import { hasEnded, isUnplayed, nextGameConfig, rematchConfig } from "../table/next-table.ts";
import { authorise } from "../table/permissions.ts";
import type { Table } from "../table/table.ts";
import * as text from "../table/text.ts";
import { nextTableId, roleOf } from "../table/tokens.ts";
import { expectResult } from "./clubs/results.ts";
import type { Service } from "./service.ts";

/** The table that follows this one, unless there is none or it has been deleted. */
export async function storedNextTable({ store }: Service, table: Table): Promise<string | null> {
  const { next } = table.log.config;
  return next !== null && (await store.find(next)) ? next : null;
}

/** Of two who ask at once, the first decides what the table is, and both are answered its id. */
async function createNextTable(
  service: Service,
  table: Table,
  game: Game,
  config: TableConfig,
  { actionId, edition }: { actionId?: string; edition?: string } = {},
): Promise<string> {
  const { loader, tables } = service;
  const { header, game: played } = table.state();
  const id = nextTableId(table.log.config.next ?? header.id);
  const editionId = edition ?? (game === played ? header.editionId : await loader.builtInEditionId(game));
  await tables.create(
    { id, game: game.id, editionId, key: makeKey() },
    { ...config, previous: header.id, origin: undefined },
  );
  // A full disk must not end the night on the site. The result is still kept as the game ends.
  await expectResult(service, id, config).catch((fault: unknown) => service.report(fault, id));
  await service.push?.subscriptions.move(header.id, id);
  await table.submit({ kind: "next-table", id, actionId });
  return id;
}

export async function openRematch(service: Service, table: Table): Promise<string> {
  const next = await storedNextTable(service, table);
  if (next !== null) return next;
  const state = table.state();
  if (!hasEnded(state)) throw new Refusal(text.finishFirst, "conflict");
  return createNextTable(service, table, state.game, rematchConfig(state));
}

/**
 * Leads everyone to a lobby for the chosen game, from whichever table the night has reached. A rematch or a
 * lobby in which nobody has moved yet gives way to it. A lobby that only changes its edition keeps its seats and options.
 */
export async function openNextGame(
  service: Service,
  first: Table,
  command: Extract<Command, { type: "next-game" }>,
  { tokenHash, actionId }: { tokenHash: string | null; actionId: string | undefined },
): Promise<string> {
  authorise(first.state(), roleOf(first.log.config, tokenHash), command);
  const game = service.findGame(command.game);
  const { edition } = command;
  // This refuses an edition that is missing, before a lobby is stored with it.
  if (edition !== undefined) await service.loader.describeEdition(game, edition);
  for (let table = first; ;) {
    const state = table.state();
    let next = await storedNextTable(service, table);
    if (next === null) {
      const isLobbyOfGame = state.match === null && state.game === game;
      if (isLobbyOfGame && (edition === undefined || edition === state.header.editionId)) return table.id;
      authorise(state, roleOf(state.config, tokenHash), command);
      if (!hasEnded(state) && !isUnplayed(state)) {
        throw new Refusal(table === first ? text.finishFirst : text.nextGameUnderWay, "conflict");
      }
      const config = isLobbyOfGame ? state.config : nextGameConfig(state, game);
      next = await createNextTable(service, table, game, { ...config, next: null }, { actionId, edition });
    } else if (actionId !== undefined && (await service.store.stepOfAction(table.id, actionId)) !== null) {
      return next;
    }
    table = await service.tables.open(next);
  }
}

import { makeKey } from "../engine/chance.ts";
import type { Game } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Command } from "../protocol/requests.ts";
import type { CommandResult } from "../protocol/responses.ts";
import { authorise } from "../table/commands.ts";
import { nextGameConfig, rematchConfig } from "../table/lobby.ts";
import type { Table } from "../table/table.ts";
import { hashOf, hashOfToken, newToken, nextTableId, roleOf } from "../table/tokens.ts";
import type { Service } from "./service.ts";

/** Creates the table that follows a finished one: a lobby for `chosen`, or else a rematch. */
async function createNextTable(
  { store, loader, tables }: Service,
  table: Table,
  chosen: Game | null,
): Promise<CommandResult> {
  const { header, game: played, config, match } = table.state();
  const outcome = match?.referee.rules.outcome(match.position.state);
  if (!outcome) throw new Refusal("Finish this game first.", "conflict");
  if (config.next !== null && (await store.find(config.next))) return { next: config.next };
  const game = chosen ?? played;
  const editionId = game === played ? header.editionId : await loader.builtInEditionId(game);
  const nextConfig = chosen ? nextGameConfig(game, config, outcome) : rematchConfig(config, outcome);
  const id = nextTableId(config.next ?? header.id);
  await tables.create({ id, game: game.id, editionId, key: makeKey() }, nextConfig);
  await table.submit({ kind: "next-table", id });
  return { next: id };
}

/** Anything at a table but a move. */
export async function runCommand(
  service: Service,
  id: string,
  token: string | undefined,
  command: Command,
): Promise<CommandResult> {
  const table = await service.tables.open(id);
  const tokenHash = hashOfToken(token);
  authorise(roleOf(table.log.config, tokenHash), command);
  if (command.type === "rematch") return createNextTable(service, table, null);
  if (command.type === "next-game") return createNextTable(service, table, service.findGame(command.game));
  if (command.type === "delete") {
    await service.store.delete(id);
    table.closeAsDeleted("The host has deleted this table.");
    return {};
  }
  const seatToken = newToken("seat");
  await table.submit({ kind: "command", tokenHash, command, newTokenHash: hashOf(seatToken) });
  return command.type === "claim" || command.type === "reissue" ? { token: seatToken } : {};
}

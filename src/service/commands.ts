import { Refusal } from "../engine/refusal.ts";
import { REMATCH } from "../protocol/messages.ts";
import type { Command } from "../protocol/requests.ts";
import type { CommandResult } from "../protocol/responses.ts";
import type { StepCommand } from "../table/commands.ts";
import { allWantRematch } from "../table/next-table.ts";
import { authorise } from "../table/permissions.ts";
import type { Table } from "../table/table.ts";
import * as text from "../table/text.ts";
import { commandKeys, hashOf, hashOfToken, roleOf } from "../table/tokens.ts";
import { releaseTable } from "./clubs/results.ts";
import { openNextGame, openRematch, storedNextTable } from "./next-table.ts";
import type { Service } from "./service.ts";

/** A command, with what is derived from its sender's token. */
interface Sent {
  tokenHash: string | null;
  actionId: string | undefined;
  newToken: string;
}

const GIVES_A_TOKEN: Command["type"][] = ["claim", "wait", "reissue"];

function submit(table: Table, command: StepCommand, { newToken, ...sent }: Sent): Promise<void> {
  return table.submit({ kind: "command", command, ...sent, newTokenHash: hashOf(newToken) });
}

/** A player's rematch is a wish, which is granted when everyone shares it. The host's link need not ask. */
async function rematch(
  service: Service,
  table: Table,
  command: Extract<Command, { type: "rematch" }>,
  sent: Sent,
): Promise<CommandResult> {
  const role = roleOf(table.log.config, sent.tokenHash);
  authorise(table.state(), role, command);
  const next = await storedNextTable(service, table);
  if (next !== null) return { next };
  if (role.kind === "person" && !command.now) {
    await submit(table, { type: "wish", game: REMATCH }, sent);
    if (!allWantRematch(table.state())) return {};
  }
  return { next: await openRematch(service, table) };
}

/** A table that is already gone needs no deleting. */
async function deleteTable(service: Service, id: string, tokenHash: string | null): Promise<CommandResult> {
  const table = await service.tables.open(id).catch((fault: unknown) => {
    if (fault instanceof Refusal && fault.kind === "missing") return null;
    throw fault;
  });
  if (table === null) return {};
  authorise(table.state(), roleOf(table.log.config, tokenHash), { type: "delete" });
  await releaseTable(service, id);
  await service.store.delete(id);
  table.closeAsDeleted(text.deletedByHost);
  return {};
}

/** Anything at a table but a move. A command that is sent again under its `id` gets its first answer. */
export async function runCommand(
  service: Service,
  id: string,
  token: string | undefined,
  command: Command,
): Promise<CommandResult> {
  const sent = { tokenHash: hashOfToken(token), ...commandKeys(id, token, command) };
  if (command.type === "delete") return deleteTable(service, id, sent.tokenHash);
  const table = await service.tables.open(id);
  if (command.type === "skip") {
    table.skip(sent.tokenHash);
    return {};
  }
  if (command.type === "rematch") return rematch(service, table, command, sent);
  if (command.type === "next-game") return { next: await openNextGame(service, table, command, sent) };
  if (command.type === "wish" && command.game !== null && command.game !== REMATCH)
    service.findGame(command.game);
  const wasDone =
    sent.actionId !== undefined && (await service.store.stepOfAction(id, sent.actionId)) !== null;
  if (!wasDone) await submit(table, command, sent);
  return GIVES_A_TOKEN.includes(command.type) ? { token: sent.newToken } : {};
}

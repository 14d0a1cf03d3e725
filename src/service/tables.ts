import { makeKey } from "../engine/chance.ts";
import { Refusal } from "../engine/refusal.ts";
import type { NewTable } from "../protocol/requests.ts";
import type { CreatedTable, Invitation, Sharing, TableSummary } from "../protocol/responses.ts";
import { WATCH } from "../protocol/roles.ts";
import { seatSummaries, type TableConfig } from "../table/config.ts";
import { newConfig } from "../table/lobby.ts";
import { statusOf } from "../table/table-state.ts";
import { hashOf, hashOfToken, newTableId, newToken, roleOf, sharedToken } from "../table/tokens.ts";
import { configForClub } from "./clubs/nights.ts";
import { expectResult } from "./clubs/results.ts";
import type { Service } from "./service.ts";
import { soloOf, soloResult, withSoloSetUp } from "./solo.ts";

/** Where the caller's friends can find the service. */
export type PublicAddress = Pick<Sharing, "address" | "reach" | "canOpenLan" | "audience" | "controls">;

function tableLink({ address }: PublicAddress, id: string, token: string): string {
  return `${address}table/${id}#${token}`;
}

export async function createTable(
  service: Service,
  given: NewTable,
  where: PublicAddress,
): Promise<CreatedTable> {
  const { loader, tables, allowSeed } = service;
  if (given.seed !== undefined && !allowSeed) {
    throw new Refusal("A seed is only taken by a server started with --allow-seed.");
  }
  const game = loader.game(given.game);
  const solo = soloOf(given);
  const request = solo ? withSoloSetUp(game, given, solo) : given;
  const hostToken = newToken("host");
  const seatTokens = request.seats.map(({ name, bot }) => (name && !bot ? newToken("seat") : null));
  let config: TableConfig = {
    ...newConfig(game, request, hashOf(hostToken), seatTokens.map(hashOfToken)),
    solo,
    origin: given.seed === undefined ? undefined : "seed",
  };
  const editionId = request.edition ?? (await loader.builtInEditionId(game));
  // This refuses an edition that is missing, before a lobby is stored with it.
  await loader.describeEdition(game, editionId);
  if (given.club !== undefined) config = await configForClub(service, config, given.club);
  const id = newTableId();
  await tables.create({ id, game: game.id, editionId, key: makeKey(request.seed) }, config);
  await expectResult(service, id, config);
  const link = (token: string): string => tableLink(where, id, token);
  return {
    id,
    seats: seatTokens.map((token) => (token === null ? null : { token, link: link(token) })),
    links: {
      host: link(hostToken),
      invite: link(sharedToken(config, "invite")),
      screen: link(sharedToken(config, "screen")),
      watch: link(WATCH),
    },
  };
}

export async function tableSummary({ tables }: Service, id: string): Promise<TableSummary> {
  const state = (await tables.open(id)).state();
  const { game, log, config, match } = state;
  return {
    id,
    game: game.id,
    status: statusOf(match),
    seq: log.seq,
    seats: seatSummaries(config),
    outcome: match?.referee.rules.outcome(match.position.state) ?? null,
    waitingOn: match?.referee.waitingOn(match.position) ?? [],
    halt: config.halt?.kind ?? null,
    soloResult: soloResult(state),
  };
}

/** The links that the holder of this token may hand out. */
export async function sharingLinks(
  { tables }: Service,
  id: string,
  token: string | undefined,
  where: PublicAddress,
): Promise<Sharing> {
  const { header, config, match } = (await tables.open(id)).state();
  const isSpectator = roleOf(config, hashOfToken(token)).kind === "spectator";
  return {
    ...where,
    watch: tableLink(where, id, WATCH),
    screen: isSpectator ? null : tableLink(where, id, sharedToken(config, "screen")),
    invite: isSpectator ? null : tableLink(where, id, sharedToken(config, "invite")),
    joinCode: isSpectator || match ? null : header.joinCode,
  };
}

/** A code works until its game starts. */
export async function joinByCode({ store, tables }: Service, code: string): Promise<Invitation> {
  const id = await store.findByCode(code.replace(/[\s-]/g, "").toUpperCase());
  const table = id === null ? null : await tables.open(id);
  if (table?.match === null) return { id: table.id, token: sharedToken(table.log.config, "invite") };
  throw new Refusal(
    "No table is waiting under that code. A code stops working when play starts: ask a player for the invite link, which is in the table menu.",
    "missing",
  );
}

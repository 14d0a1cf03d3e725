import { CLUB_FORMAT, type Club } from "../../clubs/club.ts";
import { historyOf } from "../../clubs/history.ts";
import {
  mergeMembers,
  removeMember,
  renameMember,
  requireVisible,
  withOnlyKey,
  withoutKeys,
} from "../../clubs/members.ts";
import { standingsOf } from "../../clubs/standings.ts";
import { best } from "../../engine/lists.ts";
import type * as protocol from "../../protocol/clubs.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { statusOf } from "../../table/table-state.ts";
import { derivedToken, hashOf, newTableId, newToken, sharedToken } from "../../table/tokens.ts";
import { changeClub, type ClubService, findClub, noSuchClub, openClub, requireHost } from "./access.ts";
import { openIfPossible, settledResults } from "./results.ts";

interface Address {
  address: string;
}

function linkFor({ address }: Address, id: string, token: string): { token: string; link: string } {
  return { token, link: `${address}club/${id}#${token}` };
}

export async function createClub(
  { store }: ClubService,
  name: string,
  where: Address,
): Promise<protocol.CreatedClub> {
  const [id, token] = [newTableId(), newToken("club")];
  await store.clubs.create({
    format: CLUB_FORMAT,
    id,
    revision: 0,
    name: requireVisible(name),
    tokenHash: hashOf(token),
    members: [],
    nextMemberId: 0,
    heard: [],
  });
  return { id, ...linkFor(where, id, token) };
}

/** The members are in the order in which they joined. */
export async function clubSummary(
  service: ClubService,
  id: string,
  token?: string,
): Promise<protocol.ClubSummary> {
  const { club, results } = await settledResults(service, (await openClub(service, id, token)).club);
  const standings = standingsOf(club, results);
  const members = club.members.map(({ id: member, name }) => {
    const { played = 0, wins = 0 } = standings.find((standing) => standing.member === member) ?? {};
    return { name, played, wins };
  });
  return { name: club.name, members };
}

export async function clubHistory(
  service: ClubService,
  id: string,
  token: string | undefined,
  where: Address,
): Promise<protocol.ClubHistory> {
  const opened = await openClub(service, id, token);
  const { club, results } = await settledResults(service, opened.club);
  const { link } = linkFor(where, id, token ?? "");
  return { ...historyOf(club, results, LIMITS.clubGamesListed), you: opened.member?.id ?? null, link };
}

/** Everything about the club but its links, with every game. */
export async function clubFile(service: ClubService, id: string, token?: string): Promise<protocol.ClubFile> {
  const opened = await openClub(service, id, token);
  requireHost(opened.club, token);
  const { club, results } = await settledResults(service, opened.club);
  return { gamenight: "club", format: CLUB_FORMAT, ...historyOf(club, results) };
}

export async function clubNow(service: ClubService, id: string, token?: string): Promise<protocol.ClubNow> {
  const { name } = (await openClub(service, id, token)).club;
  const games = await service.store.clubs.games(id);
  const latest = games.length > 0 ? best(games, ({ addedAt }) => addedAt) : undefined;
  const table = latest?.result === null ? await openIfPossible(service, latest.table) : null;
  if (table === null || statusOf(table.match) === "over") return { name, table: null };
  const { game, config } = table.state();
  return { name, table: { id: table.id, game: game.id, invite: sharedToken(config, "invite") } };
}

/** Only the host can send one. A command that asks for what is already so changes nothing, and is no error. */
export async function runClubCommand(
  service: ClubService,
  id: string,
  token: string | undefined,
  command: protocol.ClubCommand,
  where: Address,
): Promise<protocol.ClubCommandResult> {
  const found = await findClub(service, id);
  if (found === null) throw noSuchClub();
  const asHost = async (change: (club: Club) => Club): Promise<object> => {
    await changeClub(service, found, (club) => {
      requireHost(club, token);
      return change(club);
    });
    return {};
  };
  switch (command.type) {
    case "rename":
      return asHost((club) => ({ ...club, name: requireVisible(command.name) }));
    case "rename-member":
      return asHost((club) => renameMember(club, command.member, command.name));
    case "merge-members":
      return asHost((club) => mergeMembers(club, command.member, command.into));
    case "remove-member":
      return asHost((club) => removeMember(club, command.member));
    case "member-link": {
      const key = newToken("member");
      await asHost((club) => withOnlyKey(club, command.member, hashOf(key)));
      return linkFor(where, id, key);
    }
    case "replace-link": {
      // The new token follows from the command's id, so a host whose answer was lost is not locked out.
      const next = derivedToken("club", [id, token, command.id]);
      const tokenHash = hashOf(next);
      if (found.tokenHash !== tokenHash)
        await asHost((club) => ({ ...(command.forgetPhones ? withoutKeys(club) : club), tokenHash }));
      return linkFor(where, id, next);
    }
    case "delete":
      requireHost(found, token);
      await service.store.clubs.delete(id);
      return {};
  }
}

// What the devices at a table ask of its club.
import type { Club } from "../../clubs/club.ts";
import { resultsOf } from "../../clubs/history.ts";
import { findMember, memberIdOf, memberWithKey, withOnlyKey } from "../../clubs/members.ts";
import { lastWinners } from "../../clubs/standings.ts";
import * as text from "../../clubs/text.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { ClubCommandResult, TableClub, TableClubCommand } from "../../protocol/clubs.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { personAt, personWithId } from "../../table/config.ts";
import { mayLead } from "../../table/permissions.ts";
import type { Table } from "../../table/table.ts";
import { derivedToken, hashOf, hashOfToken, requirePerson, roleOf } from "../../table/tokens.ts";
import { changeClub, type ClubService, findClub, noSuchClub, openClub } from "./access.ts";
import { keepNight } from "./nights.ts";
import { attendeeOf, tieSeatedPeople } from "./people.ts";

/** For the table's people, its host and its shared screen. */
async function clubAt(
  service: ClubService,
  { log: { config } }: Table,
  token: string | undefined,
): Promise<Club> {
  const { kind } = roleOf(config, hashOfToken(token));
  if (kind === "spectator" || kind === "invite") throw new Refusal(text.onlyAtTable, "forbidden");
  const club = await findClub(service, config.club);
  if (club === null) throw new Refusal(text.notInClub, "missing");
  return club;
}

export async function tableClub(
  service: ClubService,
  id: string,
  token: string | undefined,
): Promise<TableClub> {
  const table = await service.tables.open(id);
  const club = await clubAt(service, table, token);
  const { game, config } = table.state();
  const members = config.seats.map((_, seat) => {
    const person = personAt(config, seat);
    const member = person ? memberIdOf(club, attendeeOf(config, person)) : undefined;
    return findMember(club, member ?? -1)?.id ?? null;
  });
  const earlier = resultsOf(await service.store.clubs.games(club.id)).filter((result) => result.table !== id);
  const winners = lastWinners(club, earlier, game.id);
  return {
    id: club.id,
    name: club.name,
    members,
    lastWinners: members.flatMap((member, seat) => (member !== null && winners.includes(member) ? seat : [])),
    heard: club.heard,
  };
}

/**
 * Gives a player's device its member's key, if no device has one yet. So typing a member's name gets nobody that
 * member's place on later nights. The key follows from the player's token, and can be asked for again. A night
 * from before the club last forgot its phones gives no key.
 */
async function enrol(
  service: ClubService,
  table: Table,
  token: string | undefined,
): Promise<ClubCommandResult> {
  await clubAt(service, table, token);
  const person = requirePerson(roleOf(table.log.config, hashOfToken(token)));
  if (table.match === null) throw new Refusal(text.notStarted, "conflict");
  await tieSeatedPeople(service, table);
  const found = await clubAt(service, table, token);
  const { config } = table.log;
  const key = derivedToken("member", [found.id, token]);
  const club = await changeClub(service, found, (seen) => {
    const member = findMember(seen, personWithId(config, person.id)?.member ?? -1);
    const mayEnrol = member?.keyHashes.length === 0 && seen.keyGeneration === config.keyGeneration;
    return mayEnrol ? withOnlyKey(seen, member.id, hashOf(key)) : seen;
  });
  const member = memberWithKey(club, hashOf(key));
  return member ? { token: key, member: member.id } : {};
}

/** Trades a member's key for their token at this table. It is the same all night. */
async function takePlace(
  service: ClubService,
  table: Table,
  key: string | undefined,
  mayJoin: boolean,
): Promise<ClubCommandResult> {
  const { club, hostHash } = table.log.config;
  const { member } = await openClub(service, club, key);
  if (member === null) throw noSuchClub();
  const { id, mergedIds, name, portrait } = member;
  const token = derivedToken("seat", [hostHash, key]);
  const arrival = { ids: [id, ...mergedIds], name, portrait, tokenHash: hashOf(token), mayJoin };
  await table.submit({ kind: "member-arrives", arrival });
  return { token, member: id };
}

function withHeard(club: Club, lines: string[]): Club {
  const heard = [...club.heard.filter((line) => !lines.includes(line)), ...new Set(lines)];
  return { ...club, heard: heard.slice(-LIMITS.heardLines) };
}

export async function runTableClubCommand(
  service: ClubService,
  id: string,
  token: string | undefined,
  command: TableClubCommand,
): Promise<ClubCommandResult> {
  const table = await service.tables.open(id);
  switch (command.type) {
    case "keep":
      if (!mayLead(roleOf(table.log.config, hashOfToken(token)), table.state()))
        throw new Refusal(text.onlyLeaderKeeps, "forbidden");
      await keepNight(service, table, command.club);
      return {};
    case "enrol":
      return enrol(service, table, token);
    case "take-place":
      return takePlace(service, table, token, command.mayJoin);
    case "heard":
      await changeClub(service, await clubAt(service, table, token), (club) =>
        withHeard(club, command.lines),
      );
      return {};
  }
}

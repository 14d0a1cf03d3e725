// How a night comes to count for a club: from its first table, or from a later one.
import { findMember } from "../../clubs/members.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { PersonId } from "../../protocol/messages.ts";
import { withClub } from "../../table/club-seats.ts";
import { type TableConfig, whyNoClubCounts } from "../../table/config.ts";
import { withLikedPortraits } from "../../table/people.ts";
import { statusOf } from "../../table/table-state.ts";
import type { Table } from "../../table/table.ts";
import { inAnotherClub } from "../../table/text.ts";
import { type ClubService, clubOfToken, findClub } from "./access.ts";
import { admitPeople, seatedPeople } from "./people.ts";
import { expectResult, keepResult, openIfPossible } from "./results.ts";

function requireCounted(config: TableConfig): void {
  const objection = whyNoClubCounts(config);
  if (objection !== null) throw new Refusal(objection);
}

/** A new table's config, with its people as members of the club that has this token. */
export async function configForClub(
  service: ClubService,
  config: TableConfig,
  token: string,
): Promise<TableConfig> {
  const found = await clubOfToken(service, token);
  requireCounted(config);
  const { club, members } = await admitPeople(service, found, config, config.people, { strict: true });
  const liked = [...members].flatMap(([id, member]) => {
    const portrait = findMember(found, member ?? -1)?.portrait;
    return portrait ? { id, portrait } : [];
  });
  return withLikedPortraits(
    withClub(config, { club: club.id, keyGeneration: found.keyGeneration, members }),
    liked,
  );
}

async function neighbours(service: ClubService, from: Table, way: "previous" | "next"): Promise<Table[]> {
  const found: Table[] = [];
  for (let table: Table | null = from; table !== null;) {
    const id: string | null | undefined = table.log.config[way];
    table = id ? await openIfPossible(service, id) : null;
    if (table) found.push(table);
  }
  return found;
}

/** The night's finished games that can count, oldest first, and the table that it has reached. */
async function tablesOfNight(service: ClubService, table: Table): Promise<Table[]> {
  const earlier = await neighbours(service, table, "previous");
  const all = [...earlier.reverse(), table, ...(await neighbours(service, table, "next"))];
  const counts = ({ match, log }: Table): boolean =>
    whyNoClubCounts(log.config) === null && (statusOf(match) === "over" || log.config.next === null);
  return all.filter(counts);
}

/** Counts the whole night for a club. Each part may be done again, so a call that was cut short can be repeated. */
export async function keepNight(service: ClubService, table: Table, token: string): Promise<void> {
  let club = await clubOfToken(service, token);
  const { keyGeneration } = club;
  requireCounted(table.log.config);
  const night = (await tablesOfNight(service, table)).map((each) => ({ each, seen: each.log.config.club }));
  for (const { seen } of night) {
    if (seen !== club.id && (await findClub(service, seen))) throw new Refusal(inAnotherClub, "conflict");
  }
  // From the latest table back, so that someone who has changed their name is one member, under the new one.
  const members = new Map<PersonId, number | undefined>();
  for (const { each, seen } of night.toReversed()) {
    const { config } = each.log;
    const people = seatedPeople(config).map((person) => ({
      ...person,
      member: members.get(person.id) ?? (seen === club.id ? person.member : undefined),
    }));
    const admitted = await admitPeople(service, club, config, people);
    club = admitted.club;
    for (const [person, member] of admitted.members) members.set(person, member);
  }
  for (const { each, seen } of night) {
    await each.submit({ kind: "club", link: { club: club.id, keyGeneration, seen, members } });
    await expectResult(service, each.id, each.log.config);
    await keepResult(service, each);
  }
}

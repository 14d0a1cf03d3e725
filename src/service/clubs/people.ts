// Which member each person at a table is. It is stored in the table's config, so that it outlasts a change of name.
import type { Club } from "../../clubs/club.ts";
import { admit, type Attendee, memberIdOf } from "../../clubs/members.ts";
import * as text from "../../clubs/text.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { ClubLink } from "../../table/club-seats.ts";
import { nameOfPerson, type Person, personWithId, type TableConfig } from "../../table/config.ts";
import type { Table } from "../../table/table.ts";
import { changeClub, type ClubService, findClub } from "./access.ts";

export function attendeeOf(config: TableConfig, person: Person): Attendee {
  return { name: nameOfPerson(config, person), portrait: person.portrait, member: person.member };
}

export function seatedPeople(config: TableConfig): Person[] {
  return config.seats.flatMap((seat) => (seat.kind === "person" ? personWithId(config, seat.person) : []));
}

/** Finds or makes a member for each of these people. If there is no room for all, only a `strict` call is refused. */
export async function admitPeople(
  service: ClubService,
  seen: Club,
  config: TableConfig,
  people: Person[],
  { strict = false } = {},
): Promise<{ club: Club; members: ClubLink["members"] }> {
  const attendees = people.map((person) => ({ id: person.id, ...attendeeOf(config, person) }));
  const club = await changeClub(service, seen, (before) => {
    const after = admit(before, attendees);
    const hasRoom = attendees.every((attendee) => memberIdOf(after, attendee) !== undefined);
    if (strict && !hasRoom) throw new Refusal(text.clubIsFull, "conflict");
    return after;
  });
  return { club, members: new Map(attendees.map((attendee) => [attendee.id, memberIdOf(club, attendee)])) };
}

export async function hasResult({ store }: ClubService, club: string, table: string): Promise<boolean> {
  return (await store.clubs.games(club)).some((game) => game.table === table && game.result !== null);
}

/**
 * Makes each seated person a member, and stores which one in the table's config. Once the table's result is kept it
 * does nothing, so an old game never brings back someone who has since been removed.
 */
export async function tieSeatedPeople(service: ClubService, table: Table): Promise<void> {
  const { config } = table.log;
  const untied = seatedPeople(config).filter(({ member }) => member === undefined);
  const club = untied.length > 0 ? await findClub(service, config.club) : null;
  if (club === null || (await hasResult(service, club.id, table.id))) return;
  const { members } = await admitPeople(service, club, config, untied);
  await table.submit({ kind: "club", link: { club: club.id, seen: club.id, members } });
}

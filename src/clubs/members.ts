import { nameKey } from "../engine/names.ts";
import type { PersonPortrait } from "../engine/portraits.ts";
import { Refusal } from "../engine/refusal.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { Club, Member } from "./club.ts";
import * as text from "./text.ts";

const KEYS_KEPT = 8;

/** Someone at a table. `member` is the id that the table has for them, if it has one. */
export interface Attendee {
  name: string;
  portrait: PersonPortrait;
  member?: number;
}

/** Whom an id stands for now, after any merges. Nobody, if they were removed. */
export function findMember({ members }: Pick<Club, "members">, id: number): Member | undefined {
  return members.find((member) => member.id === id || member.mergedIds.includes(id));
}

function memberCalled({ members }: Club, name: string): Member | undefined {
  return members.find((member) => nameKey(member.name) === nameKey(name));
}

function requireMember({ members }: Club, id: number): Member {
  const found = members.find((member) => member.id === id);
  if (found) return found;
  throw new Refusal(text.noSuchMember, "conflict");
}

export function requireVisible(name: string): string {
  if (nameKey(name) === "") throw new Refusal(text.invisibleName);
  return name;
}

function withMember(club: Club, id: number, change: Partial<Member>): Club {
  return { ...club, members: club.members.map((each) => (each.id === id ? { ...each, ...change } : each)) };
}

/** The id that the table has for them, or else that of the member who has their name. */
export function memberIdOf(club: Club, { name, member }: Attendee): number | undefined {
  return member ?? memberCalled(club, name)?.id;
}

/** Makes a member of each whom the club does not know, for as long as it has room. */
export function admit(club: Club, attendees: Attendee[]): Club {
  return attendees.reduce((known, attendee) => {
    if (memberIdOf(known, attendee) !== undefined || known.members.length >= LIMITS.clubMembers) return known;
    const { name, portrait } = attendee;
    const member = { id: known.nextMemberId, name, portrait, keyHashes: [], mergedIds: [] };
    return { ...known, members: [...known.members, member], nextMemberId: member.id + 1 };
  }, club);
}

/** A member has the portrait that they last played with. */
export function withPortraits(club: Club, attendees: Attendee[]): Club {
  return attendees.reduce((known, attendee) => {
    const id = memberIdOf(known, attendee);
    return id === undefined ? known : withMember(known, id, { portrait: attendee.portrait });
  }, club);
}

export function renameMember(club: Club, id: number, name: string): Club {
  requireMember(club, id);
  const namesake = memberCalled(club, requireVisible(name));
  if (namesake && namesake.id !== id) throw new Refusal(text.nameTaken(namesake.name), "conflict");
  return withMember(club, id, { name });
}

/** `into` keeps their name and portrait, and gains the other's games and devices. */
export function mergeMembers(club: Club, id: number, into: number): Club {
  if (id === into) throw new Refusal(text.mergedWithSelf);
  const kept = requireMember(club, into);
  if (kept.mergedIds.includes(id)) return club;
  const merged = requireMember(club, id);
  return withMember(removeMember(club, id), into, {
    keyHashes: [...merged.keyHashes, ...kept.keyHashes].slice(-KEYS_KEPT),
    mergedIds: [...kept.mergedIds, id, ...merged.mergedIds],
  });
}

export function removeMember(club: Club, id: number): Club {
  return { ...club, members: club.members.filter((member) => member.id !== id) };
}

/** The member's other keys stop working. */
export function withOnlyKey(club: Club, id: number, keyHash: string): Club {
  requireMember(club, id);
  return withMember(club, id, { keyHashes: [keyHash] });
}

/** Every key stops working, and the nights so far give out no more. */
export function withoutKeys(club: Club): Club {
  const members = club.members.map((member) => ({ ...member, keyHashes: [] }));
  return { ...club, members, keyGeneration: (club.keyGeneration ?? 0) + 1 };
}

export function memberWithKey({ members }: Club, keyHash: string): Member | undefined {
  return members.find(({ keyHashes }) => keyHashes.includes(keyHash));
}

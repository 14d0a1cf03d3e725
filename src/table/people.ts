import { at } from "../engine/lists.ts";
import { nameKey } from "../engine/names.ts";
import { type PersonPortrait, PORTRAITS } from "../engine/portraits.ts";
import { Refusal } from "../engine/refusal.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { PersonId } from "../protocol/messages.ts";
import {
  type Person,
  seatNames,
  seatOfPerson,
  type TableConfig,
  waitingPeople,
  withPerson,
} from "./config.ts";
import * as text from "./text.ts";

export function newPerson(id: PersonId, name: string, tokenHash: string): Person {
  const portrait = at(PORTRAITS, id % PORTRAITS.length);
  return {
    id,
    name,
    portrait,
    tokenHash,
    wins: 0,
    isHost: false,
    hasLeft: false,
    isReady: false,
    wish: null,
  };
}

/** `own` is the person who would bear the name, if they are at the table already. */
function requireDistinctName(config: TableConfig, name: string, own: PersonId | null): void {
  const key = nameKey(name);
  if (key === "") throw new Refusal(text.invisibleName);
  const ownSeat = own === null ? null : seatOfPerson(config, own);
  const seated = seatNames(config).filter((_, seat) => seat !== ownSeat);
  const waiting = waitingPeople(config).flatMap((person) => (person.id === own ? [] : person.name));
  const same = [...seated, ...waiting].find((other) => other !== null && nameKey(other) === key);
  if (same) throw new Refusal(text.nameTaken(same), "conflict");
}

function isPortraitFree({ people }: TableConfig, portrait: PersonPortrait): boolean {
  return people.every((person) => person.hasLeft || person.portrait !== portrait);
}

function leaverCalled(config: TableConfig, name: string): Person | undefined {
  return config.people.find((person) => person.hasLeft && nameKey(person.name) === nameKey(name));
}

/** Those who have left with no wins are forgotten when the list is full. */
function withRoomForOne(people: Person[]): Person[] {
  if (people.length < LIMITS.people) return people;
  const kept = people.filter(({ hasLeft, wins }) => !hasLeft || wins > 0);
  if (kept.length < LIMITS.people) return kept;
  throw new Refusal(text.tooManyPeople, "conflict");
}

/** Adds someone, with no seat yet. Under the name of one who has left, they are that person again. */
export function addPerson(
  config: TableConfig,
  name: string,
  tokenHash: string,
): { config: TableConfig; person: Person } {
  requireDistinctName(config, name, null);
  const earlier = leaverCalled(config, name);
  const id = earlier?.id ?? Math.max(-1, ...config.people.map((person) => person.id)) + 1;
  const fresh = newPerson(id, name, tokenHash);
  const liked = earlier?.portrait ?? fresh.portrait;
  const portrait = [liked, ...PORTRAITS].find((candidate) => isPortraitFree(config, candidate)) ?? liked;
  const person = { ...fresh, portrait, wins: earlier?.wins ?? 0 };
  const others = withRoomForOne(config.people.filter((other) => other !== earlier));
  return { config: { ...config, people: [...others, person] }, person };
}

/** The name of one who has left with wins stays theirs, since the scoreboard still shows it. */
export function renamePerson(config: TableConfig, { id }: Person, name: string): TableConfig {
  requireDistinctName(config, name, id);
  const earlier = leaverCalled(config, name);
  if (earlier && earlier.wins > 0) throw new Refusal(text.nameTaken(earlier.name), "conflict");
  const people = config.people.filter((other) => other !== earlier);
  return withPerson({ ...config, people }, id, { name });
}

export function choosePortrait(config: TableConfig, person: Person, portrait: PersonPortrait): TableConfig {
  if (portrait === person.portrait || isPortraitFree(config, portrait))
    return withPerson(config, person.id, { portrait });
  throw new Refusal(text.portraitTaken, "conflict");
}

/** The caller opens their seat, if they have one. */
export function markAsLeft(config: TableConfig, { id }: Person): TableConfig {
  return withPerson(config, id, { hasLeft: true, isHost: false, isReady: false, wish: null });
}

/** Where two like the same portrait, the first gets it. Anyone else keeps theirs if it is still free. */
export function withLikedPortraits(
  config: TableConfig,
  liked: Pick<Person, "id" | "portrait">[],
): TableConfig {
  const chosen = new Map<PersonId, PersonPortrait>();
  for (const { id, portrait } of [...liked, ...config.people.filter(({ hasLeft }) => !hasLeft)]) {
    const free = [portrait, ...PORTRAITS].find((candidate) => ![...chosen.values()].includes(candidate));
    if (!chosen.has(id)) chosen.set(id, free ?? portrait);
  }
  const people = config.people.map((person) => ({
    ...person,
    portrait: chosen.get(person.id) ?? person.portrait,
  }));
  return { ...config, people };
}

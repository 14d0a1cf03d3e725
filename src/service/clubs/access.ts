import type { Club, Member } from "../../clubs/club.ts";
import { memberWithKey } from "../../clubs/members.ts";
import type { ClubStore } from "../../clubs/store.ts";
import * as text from "../../clubs/text.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { TableEnvironment } from "../../table/environment.ts";
import type { Store } from "../../table/store.ts";
import type { TableCache } from "../../table/table-cache.ts";
import { hashOf, isTableId } from "../../table/tokens.ts";

export interface StoreWithClubs extends Store {
  clubs: ClubStore;
}

/** The part of the service that clubs use. */
export interface ClubService extends TableEnvironment {
  store: StoreWithClubs;
  tables: TableCache;
  wallTime: () => number;
}

/** A wrong token and a missing club get the same answer, so that nobody learns which clubs there are. */
export function noSuchClub(): Refusal {
  return new Refusal(text.noSuchClub, "missing");
}

/** A club's id has the shape of a table's. */
export async function findClub({ store }: ClubService, id: string | undefined): Promise<Club | null> {
  return id !== undefined && isTableId(id) ? store.clubs.find(id) : null;
}

/** The member whose key this is, or `null` if it is the club's own token. */
function readerOf(club: Club, token = ""): Member | null {
  if (hashOf(token) === club.tokenHash) return null;
  const member = memberWithKey(club, hashOf(token));
  if (member) return member;
  throw noSuchClub();
}

export function requireHost(club: Club, token: string | undefined): void {
  if (readerOf(club, token) !== null) throw new Refusal(text.onlyHost, "forbidden");
}

export async function openClub(
  service: ClubService,
  id: string | undefined,
  token: string | undefined,
): Promise<{ club: Club; member: Member | null }> {
  const club = await findClub(service, id);
  if (club === null) throw noSuchClub();
  return { club, member: readerOf(club, token) };
}

export async function clubOfToken({ store }: ClubService, token: string): Promise<Club> {
  const club = await store.clubs.findByToken(hashOf(token));
  if (club === null) throw noSuchClub();
  return club;
}

/** Stores what `change` makes of the club, and answers it. If another writer is first, `change` is run again. */
export async function changeClub(
  service: ClubService,
  seen: Club,
  change: (club: Club) => Club,
): Promise<Club> {
  for (let club: Club | null = seen; club !== null; club = await findClub(service, seen.id)) {
    const changed = change(club);
    if (JSON.stringify(changed) === JSON.stringify(club)) return club;
    const next = { ...changed, revision: club.revision + 1 };
    if (await service.store.clubs.replace(next)) return next;
  }
  throw noSuchClub();
}

// The steps by which a table learns of its club, and by which a member's device takes its place.
import type { PersonPortrait } from "../engine/portraits.ts";
import { Refusal } from "../engine/refusal.ts";
import type { PersonId } from "../protocol/messages.ts";
import { nameOfPerson, type TableConfig, withPerson } from "./config.ts";
import type { Change } from "./log.ts";
import { withLikedPortraits } from "./people.ts";
import { waitForSeat } from "./seating.ts";
import { requireCurrent, type TableState } from "./table-state.ts";
import * as text from "./text.ts";

export interface ClubLink {
  club: string;
  /** The club's at present. A table that has this club already keeps its own. */
  keyGeneration?: number;
  /** The club that the table had when this was asked for, if any. */
  seen: string | undefined;
  members: Map<PersonId, number | undefined>;
}

export interface MemberArrival {
  /** The member's id, and then those of any who were merged into them. */
  ids: number[];
  name: string;
  portrait: PersonPortrait;
  tokenHash: string;
  mayJoin: boolean;
}

export function withClub(config: TableConfig, link: Omit<ClubLink, "seen">): TableConfig {
  const { club, members } = link;
  const people = config.people.map((person) => {
    const known = config.club === club ? person.member : undefined;
    return { ...person, member: known ?? members.get(person.id) };
  });
  const { keyGeneration } = config.club === club ? config : link;
  return { ...config, club, keyGeneration, people };
}

/** Of two clubs that ask for a table at once, the second is refused. */
export function linkToClub({ config }: TableState, link: ClubLink): Change | null {
  if (config.club !== link.club && config.club !== link.seen)
    throw new Refusal(text.inAnotherClub, "conflict");
  const linked = withClub(config, link);
  const isNew = linked.people.some(({ member }, index) => member !== config.people[index]?.member);
  return isNew || config.club !== link.club ? { config: linked } : null;
}

/** The person who is this member gets the device's token. If there is none, the member joins as any guest would. */
export function takePlace(table: TableState, arrival: MemberArrival): Change | null {
  const { ids, name, portrait, tokenHash, mayJoin } = arrival;
  const present = table.config.people.filter(({ hasLeft }) => !hasLeft);
  if (present.some((person) => person.tokenHash === tokenHash)) return null;
  const config = requireCurrent(table);
  const person = present.find(({ member }) => member !== undefined && ids.includes(member));
  if (person) {
    const notice = table.match ? text.newLinkFor(nameOfPerson(config, person)) : undefined;
    return { config: withPerson(config, person.id, { tokenHash }), notice };
  }
  if (!mayJoin) throw new Refusal(text.noPlaceKept(name), "conflict");
  const { config: joined = config, notice } = waitForSeat(table, name, tokenHash);
  const id = joined.people.find((each) => each.tokenHash === tokenHash && !each.hasLeft)?.id ?? -1;
  const asMember = withPerson(joined, id, { member: ids[0] });
  return { config: withLikedPortraits(asMember, [...present, { id, portrait }]), notice };
}

// What a player reads when a club refuses something.
import { LIMITS } from "../protocol/limits.ts";

export const noSuchClub =
  "No club opens with this link. The link may have been cut short or replaced, or the club deleted.";
export const onlyHost = "Only the club's host can do that.";
export const noSuchMember = "That member is no longer in the club.";
export const invisibleName = "A name needs at least one character that can be seen.";
export const clubIsFull = `A club can have at most ${LIMITS.clubMembers} members. Merge or remove some first.`;
export const mergedWithSelf = "Choose two different members to merge.";
export const onlyLeaderKeeps = "Only the table's host can count this night for a club.";
export const onlyAtTable = "Only those at the table can see its club.";
export const notInClub = "This table belongs to no club.";
export const notStarted = "A device is remembered once its game has started.";

export function nameTaken(name: string): string {
  return `The club already has a member called ${name}. If they are the same person, merge them.`;
}

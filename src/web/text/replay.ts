// What a player reads in a replay, and on the page that opens a record.

export const openAnother = "Open another";
export const aboutRecords =
  "A record is a whole game, saved from its Game over screen. Watch it again from any seat.";
export const chooseRecord = "Choose a record";
export const seenBy = "Seen by";
export const asSpectator = "As a spectator";
export const lookingBack = "Looking back";
export const stepBack = "Step back";
export const pause = "Pause";
export const play = "Play";
export const stepOn = "Step on";
export const step = "Step";
export const cannotShow = "This replay cannot be shown";
export const loading = "Rewinding…";

export function tooLarge(limit: string): string {
  return `That file is too large: the limit for a record is ${limit}.`;
}

export function asPlayer(name: string): string {
  return `As ${name}`;
}

export function position(index: number, last: number, caption: string): string {
  return `${index} of ${last}. ${caption}`;
}

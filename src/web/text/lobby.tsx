// What a player reads in a lobby, and in the dialogs that share a table's links.
import type { ReactNode } from "react";
import type { BotLevel, Seat } from "../../engine/game.ts";
import type { PersonPortrait } from "../../engine/portraits.ts";
import { allOf, capitalised, count } from "../../engine/words.ts";

export const leisurely = "Leisurely";
export const brisk = "Brisk";
export const instant = "Instant";
export const tempo = "Bots and animations";
export const noTimer = "None";
export const hints = "Hints";
export const hintsAllowed = "Allowed";
export const hintsOff = "Off";
export const turnTimer = "Turn timer";
export const turnTimerHelp =
  "When it runs out, a move is made for you. A game against the clock keeps its own.";
export const houseRulesHelp = "These are ours, and are not in the printed rules.";
export const copyRefused = "This browser would not copy it. The link is selected: copy it by hand.";
export const copied = "Copied";
export const copy = "Copy";
export const invitation = "Invitation";
export const scanToJoin = "Scan to join";
export const inviteFriends = "Invite friends";
export const inviteLink = "Invite link";
export const playHere = "Play on this device instead";
export const thisIsTv = "This is the TV";
export const linkForTv = "Link for a TV";
export const tableFull =
  "This table is full. You can stay and watch, and wait for a seat in this game or the next.";
export const waitForSeat = "Wait for a seat";
export const waitingForSeat = "Waiting for a seat";
export const ready = "I am ready";
export const isReady = "ready";
export const waitingForHost = "Waiting for the host, who is away. After a minute, anyone here can start.";
export const hostIsAway = "The host is away, so anyone here can start.";
export const aboutLateInvitation = "Whoever opens it watches this game, and can ask for a seat in the next.";
export const waitingToStart = "Waiting for the game to start…";
export const seats = "Seats";
export const whoIsPlaying = "Who is playing?";
export const addSeat = "Add a seat";
export const options = "Options";
export const yourName = "Your name";
export const theirName = "Their name";
export const sitDown = "Sit down";
export const qrCode = "QR code";
export const onThisDevice = "on this device";
export const open = "Open";
export const addSomeone = "Add someone here";
export const takeSeat = "Take this seat";
export const addBot = "Add a bot";
export const localOnly = "For now, links work on this computer only.";
export const openLan = "Let phones on this Wi-Fi join";
export const spectatorLink = "Spectator link";
export const aboutSpectatorLink = "Anyone with it can watch. They see no secrets, and cannot move.";
export const screenLink = "Shared screen link";
export const aboutScreenLink = "Open it on the TV. Phones at the table become controllers.";
export const hostLink = "Host link";
export const aboutHostLink =
  "Whoever opens it can reissue seats and delete the table. Keep it for next time.";
export const aboutSeatLink =
  "Whoever opens it plays this seat, and sees its cards. Keep it for a long game: an iPhone or iPad forgets its seats after seven days without a visit.";

export function seconds(amount: number): string {
  return count(amount, "second");
}

export function minutes(amount: number): string {
  return count(amount, "minute");
}

export function houseRules(labels: string[]): string {
  return labels.length > 0 ? `House rules: ${allOf(labels)}` : "House rules: off";
}

export function optionFor(option: string, name: string): string {
  return `${option}: ${name}`;
}

export function joinByCode(address: ReactNode, code: ReactNode): ReactNode {
  return (
    <>
      Or open {address} and type{code}
    </>
  );
}

export function startAddingBots(bots: number): string {
  return `Start, adding ${count(bots, "bot")}`;
}

export function startWith(players: number): string {
  return `Start with ${players} players`;
}

export function botLevel(level: BotLevel): string {
  return `${capitalised(level)} bot`;
}

export function nameInSeat(seat: Seat): string {
  return `Name in seat ${seat + 1}`;
}

export function giveUpSeat(seat: Seat): string {
  return `Give up seat ${seat + 1}`;
}

export function removeSeat(seat: Seat): string {
  return `Remove seat ${seat + 1}`;
}

export function strengthOf(name: string): string {
  return `Strength of ${name}`;
}

export function removePlayer(name: string): string {
  return `Remove ${name}`;
}

export function seatLink(name: string): string {
  return `Seat link for ${name}`;
}

export function changeSeat(name: string): string {
  return `Another seat for ${name}`;
}

export function toOpenSeat(seat: Seat): string {
  return `Seat ${seat + 1}, which is open`;
}

export function swapWith(seat: Seat, name: string): string {
  return `Seat ${seat + 1}: swap with ${name}`;
}

export function inPlaceOf(seat: Seat, name: string): string {
  return `Seat ${seat + 1}, in place of ${name}`;
}

export function stopWaiting(name: string): string {
  return `Take ${name} off the list`;
}

export const PORTRAIT_NAMES: Record<PersonPortrait, string> = {
  fox: "Fox",
  owl: "Owl",
  bear: "Bear",
  cat: "Cat",
  frog: "Frog",
  panda: "Panda",
  rabbit: "Rabbit",
  penguin: "Penguin",
  lion: "Lion",
  pig: "Pig",
  koala: "Koala",
  octopus: "Octopus",
};

export function portraitOf(name: string): string {
  return `Portrait of ${name}`;
}

export function makeHost(name: string): string {
  return `Make ${name} the host`;
}

export function hasJoined(names: string[]): string {
  return `${allOf(names)} ${names.length === 1 ? "has" : "have"} joined.`;
}

export function seatsKeptFor(names: string[]): string {
  return `${names.length === 1 ? "A seat is" : "Seats are"} kept for ${allOf(names)}.`;
}

export const myBoxes = "My boxes";
export const builtInEdition = "The built-in edition";

export function boxHasProblems(name: string): string {
  return `${name} cannot be played yet. Mend it under Your own box.`;
}

export function myBox(name: string): string {
  return `Change to ${name}`;
}

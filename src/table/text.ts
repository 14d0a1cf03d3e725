// What a table tells its players: notices in the log, and the reasons for refusing a request.
import type { Seat } from "../engine/game.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { Halt } from "../protocol/messages.ts";

export const BOT_NAMES = ["Cog", "Sprocket", "Gizmo", "Rivet", "Widget", "Bolt"];
export const anyBot = "Bot";
export const nobody = "Nobody";
export const theHost = "The host";

export const onlyHost = "Only the host can do that.";
export const onlyLeader = `${onlyHost} Anyone at the table can, once the host has been away for a minute.`;
export const onlyPlayer = "Only a player in a seat can do that.";
export const onlyPerson = "Only someone who has joined this table can do that.";
export const onlyHostOrPlayer = "Only the host or a player can do that.";
export const onlyInvited = "You need the invite link to take a seat.";
export const onlyOwnSeat = "You can only move yourself, and not into a seat that someone would lose.";
export const screenCannotAct = "The shared screen cannot act: only a player in a seat can.";
export const spectatorCannotAct = "A spectator cannot act: only a player in a seat can.";
export const youHaveResigned = "You have left this game.";

export const invisibleName = "Nobody could see that name. Type one with a letter, a digit or a symbol in it.";
export const tooManyPeople = `A table has room for ${LIMITS.people} people, those who wait for a seat included.`;
export const portraitTaken = "Someone else has that portrait. Choose another.";
export const noSuchPerson = "That person is no longer at this table.";
export const noPersonInSeat = "No person has that seat.";
export const tableFull = "This table is full. You can still watch.";
export const seatTaken = "That seat is taken. Choose another.";
export const alreadyStarted = "This table is full, and its game has started.";
export const notStarted = "The game has not started yet.";
export const gameOver = "The game is over.";
export const movedOn = "Everyone has moved on to the next game.";
export const finishFirst = "Finish this game first.";
export const nextGameUnderWay = "The next game is already being played. Go there, and finish it first.";
export const noSkip = "Nothing can be skipped while the clock runs.";
export const noPause = "At this pace there is no pause. You can stop for tonight.";
export const botsAreFinishing = "Everyone has resigned, so the bots are finishing the game.";
export const notAllReady = "Only the host can go on before everyone is ready.";
export const botHasYourSeat = "A bot is playing for you. Take your seat back.";
export const tooLateToUndo = "Your time for that move has run out, so it stands.";
export const playGoesOn = "Play goes on.";
export const deletedByHost = "The host has deleted this table.";
export const deleted = "This table has been deleted.";
export const runawayStep =
  "The game is paused because one move set off more effects than a table can carry out. The edition's cards may set each other off without end.";
export const runawayPlay =
  "The game is paused because it has gone on for thousands of moves without coming to a person. The edition may make it impossible to finish.";

export function noSuchSeat(seat: Seat, seats: number): string {
  return `There is no seat ${seat}: seats run from 0 to ${seats - 1}.`;
}

export function nameTaken(name: string): string {
  return `Someone here is already called ${name}. Choose another name, so that everyone can tell you apart.`;
}

export function tooManyPlayers(game: string, most: number, players: number): string {
  return `${game} is for at most ${most} players, not ${players}.`;
}

export function tooFewSeats(game: string, least: number): string {
  return `${game} needs at least ${least} seats.`;
}

export function openAnotherSeat(size: number): string {
  return `The next smaller table has ${size} seats. Open another first.`;
}

export function isHalted(kind: Halt["kind"]): string {
  return kind === "paused" ? "The table is paused." : "The table is stopped.";
}

export function halted(name: string, kind: Halt["kind"]): string {
  return kind === "paused" ? `${name} paused the game.` : `${name} stopped for tonight.`;
}

export function isStale(what: "move" | "undo"): string {
  return `That ${what} is stale: the game has moved on since you chose it.`;
}

export function stepNotReached(seq: number): string {
  return `The table has not reached step ${seq}.`;
}

export function isHere(name: string): string {
  return `${name} is here. A bot can only stand in for someone absent.`;
}

export function hasJustGone(name: string): string {
  return `${name} has only just gone. Give them a minute to come back.`;
}

export function botPlaysFor(name: string): string {
  return `A bot is playing for ${name}.`;
}

export function isBack(name: string): string {
  return `${name} is back.`;
}

export function waitsForSeat(name: string): string {
  return `${name} would like a seat in the next game.`;
}

export function newLinkFor(name: string): string {
  return `The host made a new link for ${name}. The old one no longer works.`;
}

export function tookBack(name: string): string {
  return `${name} took back a move.`;
}

export function resigned(name: string): string {
  return `${name} resigned.`;
}

export function timeRanOut(name: string): string {
  return `Time ran out, so a move was made for ${name}.`;
}

export const inAnotherClub = "This night already counts for another club.";
export const dailyCountsInNoClub = "The game of the day has a public seed, so it counts in no club.";
export const positionCountsInNoClub = "A game that began from another game's position counts in no club.";

export function noPlaceKept(name: string): string {
  return `No place is kept for ${name} at this table.`;
}

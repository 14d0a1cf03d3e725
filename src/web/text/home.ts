// What a player reads on the home page.
import { oneOf } from "../../engine/refusal.ts";
import { allOf } from "../../engine/words.ts";

export const learn = "Learn to play";
export const alone = "Ladder and game of the day";
export const setUpTable = "Set up a table";
export const ownBox = "Your own box";
export const tagline = "Out-of-print board games, back on the table.";
export const gamesDidNotLoad = "The games did not load";
export const games = "Games";
export const disclaimer =
  "An unofficial fan work, with no tie to the games' publishers or the films' owners. The rules are the printed ones; the boards, cards and tape are our reconstructions.";
export const joinCode = "Join code";
export const haveCode = "Have a code?";
export const join = "Join";
export const forgetQuestion = "Forget it? You will need a link to get your seat back.";
export const forget = "Forget";
export const deleteQuestion = "Delete it from this browser? That cannot be undone.";
export const deleteGame = "Delete";
export const keep = "Keep";
export const unknownGame = "A game";
export const takeOffList = "Take off this list";
export const yourGames = "Your games";
export const inProgress = "Your games in progress";
export const missing = "No longer on the server";
export const unreachable = "The server cannot be reached";
export const missingHere = "No longer in this browser";
export const unreadable = "It could not be opened";
export const looking = "Looking…";
export const inLobby = "In the lobby";
export const nobodyWon = "Nobody won";
export const stopped = "Stopped for the night";
export const underWay = "Under way";

export function playerCounts(counts: number[]): string {
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  const isRange = most > least && most - least + 1 === counts.length;
  return isRange ? `${least}–${most} players` : `${oneOf(counts)} players`;
}

export function finishedGames(games: number): string {
  return `Finished games (${games})`;
}

export function wonBy(names: string[]): string {
  return `Won by ${allOf(names)}`;
}

export function waitingFor(names: string[]): string {
  return `Waiting for ${allOf(names)}`;
}

export const yourClubs = "Your clubs";
export const clubIsPlaying = "A table is open";
export const clubIsGone = "Its link no longer works";
export const clubHost = "You are its host";
export const clubMember = "You are a member";
export const forgetClubQuestion = "Forget this club on this device? You will need a link to get back in.";

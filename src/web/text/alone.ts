// What a player reads about the ladder and the game of the day.
import { count } from "../../engine/words.ts";
import type { SoloResult } from "../../protocol/solo.ts";
import { shortDate, streak } from "../../widgets/daily/text.ts";

export const ladder = "The ladder";
export const daily = "Game of the day";
export const sameForAll = "Everyone gets the same deal today. Your first finished try is your result.";
export const comeBack = "A new deal comes at midnight.";
export const playDaily = "Play today's game";
export const continueDaily = "Continue today's game";
export const playDailyAgain = "Play it again, for fun";
export const noStreak = "Play today to start a streak.";
export const lastWeek = "The last seven days";
export const firstTryStands = "Your first try of that day stands as the result.";
export const play = "Play";
export const playAgain = "Play again";
export const goOn = "Continue";
export const locked = "Locked";
export const keptHere = "Your progress is kept in this browser. These games have no hints.";
export const anotherTry = "Another try";
export const nextRung = "Next rung";
export const seeLadder = "Ladder";
export const seeStreak = "Streak and ladder";
export const topOfLadder = "That was the top rung. You have climbed the whole ladder.";

const LONG_DATE = new Intl.DateTimeFormat("en-GB", {
  weekday: "long",
  day: "numeric",
  month: "long",
  timeZone: "UTC",
});
const WEEKDAY = new Intl.DateTimeFormat("en-GB", { weekday: "short", timeZone: "UTC" });

export function longDate(date: string): string {
  return LONG_DATE.format(new Date(date));
}

export function weekday(date: string): string {
  return WEEKDAY.format(new Date(date));
}

export function dayEnding(result: SoloResult | undefined): string {
  return result ? { won: "Won", lost: "Lost", resigned: "Resigned" }[result.ending] : "Not played";
}

export function pageTitle(game: string): string {
  return `${game}, on your own`;
}

export function climbed(rungs: number, all: number): string {
  return rungs === all
    ? "You have beaten them all."
    : `${rungs} of ${all} beaten. A win opens the next rung.`;
}

export function rungNumber(number: number): string {
  return `Rung ${number}`;
}

export function rungBeaten(number: number): string {
  return `Rung ${number}, beaten`;
}

export function quoted(line: string): string {
  return `“${line}”`;
}

export function upNext(number: number, all: number): string {
  return `Rung ${number} of ${all} is open`;
}

export function notBeaten(number: number, all: number): string {
  return `Rung ${number} of ${all}: not this time`;
}

export function dailyOf(date: string): string {
  return `Game of the day, ${longDate(date)}`;
}

function inWords(result: SoloResult): string {
  if (result.ending === "resigned") return "Resigned.";
  const rounds = count(result.rounds, "round");
  return result.ending === "won" ? `Won in ${rounds}.` : `Lost after ${rounds}.`;
}

/** It names no card, roll or move, so it spoils nothing for someone who has yet to play. */
export function resultLine(game: string, date: string, result: SoloResult, days: number): string {
  return `Gamenight: ${game}, game of ${shortDate(date)}. ${inWords(result)} ${streak(days)}`;
}

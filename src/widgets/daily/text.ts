// What a player reads wherever something is played once a day.
import { count } from "../../engine/words.ts";

export const resultLine = "Result line";
export const copy = "Copy result";
export const copied = "Copied";
export const copyRefused = "This browser would not copy it. The line is selected: copy it by hand.";

export function streak(days: number): string {
  return `Streak: ${count(days, "day")}.`;
}

const SHORT_DATE = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  year: "numeric",
  timeZone: "UTC",
});

/** "31 Jan 2027". */
export function shortDate(date: string): string {
  return SHORT_DATE.format(new Date(date));
}

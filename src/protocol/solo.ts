import { at } from "../engine/lists.ts";

/** What a table for one is: a rung of its game's ladder, or the game of the day for a date such as `2027-01-31`. */
export type Solo = { kind: "rung"; rung: string } | { kind: "daily"; date: string };

/** How a try ended for its player. */
export type SoloResult = { ending: "won" | "lost"; rounds: number } | { ending: "resigned" };

const DAY = 24 * 60 * 60 * 1000;

/** Days since 1970-01-01. A date is counted on the calendar, so no time zone or change of the clocks affects it. */
export function dayNumber(date: string): number {
  return Date.parse(`${date}T00:00:00Z`) / DAY;
}

/** The one of `choices` whose turn it is on this date. */
export function choiceOfDay<Choice>(choices: Choice[], date: string): Choice {
  const { length } = choices;
  return at(choices, ((dayNumber(date) % length) + length) % length);
}

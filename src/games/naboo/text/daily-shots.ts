import { count } from "../../../engine/words.ts";

function score(marks: boolean[]): string {
  return `${marks.filter(Boolean).length} of ${marks.length}`;
}

function row(marks: boolean[]): string {
  return marks.map((isHit) => (isHit ? "●" : "○")).join("");
}

export const DAILY = {
  drill: "Daily",
  title: "Shots of the day",
  firstHint: "Everyone gets these ten shots today. Your first full set is your score.",
  overHint: "The day's first full set is the one that counts. New shots come at midnight.",
  again: "Shoot them again",
  shotNumber: (taken: number, all: number): string => `Shot ${taken + 1} of ${all}`,
  topple: (enemies: number): string =>
    enemies > 1 ? `Topple one of ${enemies} enemies` : "Topple the last enemy",
  hitsSoFar: (marks: boolean[]): string =>
    `${count(marks.filter(Boolean).length, "hit")} so far: ${row(marks)}`,
  hits: (marks: boolean[]): string => `You hit ${score(marks)}`,
  scoreLine: (date: string, marks: boolean[], days: number): string =>
    `Gamenight: Naboo, shots of ${date}. Hit ${score(marks)} ${row(marks)} Streak: ${count(days, "day")}.`,
};

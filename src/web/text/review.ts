// What a player reads on the review's page. Its figures are put into words by `review/in-words.ts`.
import { count } from "../../engine/words.ts";

export const title = "Game review";
export const reviewTheGame = "Review the game";
export const working = "Going through the game…";
export const backToTable = "Back to the table";
export const backToReview = "Back to the review";
export const chanceToWin = "Chance to win";
export const touchGraph = "Touch the graph to see the board at that step.";
export const luckAndSkill = "Luck and skill";
export const whatChangedTheChance = "What changed each chance to win. Every row adds up.";
export const moments = "Moments that mattered";
export const howCounted = "How this is counted";
export const moveMade = "Move made";
export const betterMove = "Better";
export const tryIt = "Try it from here";
export const onlyShown = "This board only shows the move. To play it, choose Try it from here.";
export const winner = "Winner";

export function waiting(ahead: number): string {
  return `Waiting for ${count(ahead, "other review")} to finish…`;
}

export function chanceOf(name: string, chance: string): string {
  return `${name} ${chance}`;
}

export function graphPosition(index: number, last: number, chances: string[]): string {
  return `Step ${index} of ${last}. ${chances.join(", ")}`;
}

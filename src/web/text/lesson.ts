// What a player reads around a lesson. Each game has its own script.

export const noSuchGame = "There is no such game.";
export const guide = "Guide";
export const progress = "Progress";
export const finished = "You won, and you know enough to play.";
export const skip = "Skip";
export const showMe = "Show me";
export const next = "Next";
export const didNotLoad = "The lesson did not load";
export const whereRulesAre = "The question mark at a table has every rule.";

export function noLesson(game: string): string {
  return `${game} has no lesson.`;
}

export function retry(whyMissed = "Not quite."): string {
  return `${whyMissed} Try again.`;
}

export function title(game: string): string {
  return `Learn ${game}`;
}

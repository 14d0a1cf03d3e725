// A review's refusals and notes. What is said of its figures is in `in-words.ts`.

export const notOver = "A review shows every secret, so it has to wait until the game is over.";
export const aboutResigning = "Resigning counts as neither luck nor a mistake.";
export const aboutOtherRules =
  "This game was played under another version of the rules, and is judged by today's. A move that they do not allow is not judged.";

export function noReview(title: string): string {
  return `${title} has no review, because its bots cannot estimate a chance to win.`;
}

export function tooLong(steps: number, most: number): string {
  return `This game is too long to review: it has ${steps} steps, and the limit is ${most}.`;
}

export function damaged(step: number, title: string): string {
  return `This record cannot be reviewed: step ${step} does not fit a game of ${title}.`;
}

export function runaway(step: number): string {
  return `This game cannot be reviewed: from step ${step}, its edition's cards can set each other off without end.`;
}

export function twoActions(first: string, second: string): string {
  return `${first}. ${second}`;
}

export function tooMany(most: number): string {
  return `Too many reviews are waiting: the limit is ${most}. Try again in a minute.`;
}

export function tooManyOfYours(most: number): string {
  return `Too many of your reviews are waiting: the limit is ${most} from one address. Try again in a minute.`;
}

export function tookTooLong(seconds: number): string {
  return `This game took too long to review: the limit is ${seconds} seconds.`;
}

export function noMoveAt(step: number): string {
  return `Step ${step} of this game is not a player's move, so there is nothing to try from there.`;
}

// What an owner reads when bots try their box.
import type { TrialReport } from "../../boxes/trial.ts";
import { allOf, count } from "../../engine/words.ts";

export const title = "Try it";
export const stop = "Stop here";
export const didNotLoad = "The bots did not load. Check the connection, and try again.";
export const doGamesEnd = "Do games end?";
export const whoWins = "Who wins?";
export const whichCards = "Which cards never matter?";
export const onlyBots =
  "These are games between bots, which pass by any card that the players carry out. People may play differently.";

const percent = (share: number): string => `${Math.round(100 * share)}%`;

export function progress(played: number, games: number, players: number): string {
  return `${players} bots have played ${played} of ${games} games.`;
}

export function timeLeft(seconds: number): string {
  const left = seconds < 60 ? "Under a minute" : `About ${count(Math.round(seconds / 60), "minute")}`;
  return `${left} to go. You can stop, and keep what they have found so far.`;
}

export function howGamesEnd({ played, finished, usualTurns }: TrialReport): string {
  if (finished === 0) return "No. None of them came to an end.";
  const length = `A usual game takes ${count(usualTurns, "turn")}.`;
  return finished === played
    ? `Yes, every one. ${length}`
    : `Not always: ${played - finished} of ${played} went on and on. ${length}`;
}

export function ending(sentence: string, share: number): string {
  return `${sentence} in ${percent(share)} of them.`;
}

export function winsBy(role: string, holders: TrialReport["winners"][number]["holders"]): string {
  const shares = holders.map(({ holder, share }) => `${holder} ${percent(share)}`).join(", ");
  const favoured = holders.filter(({ isFavoured }) => isFavoured).map(({ holder }) => holder);
  const verdict =
    favoured.length > 0
      ? `Ahead by more than luck would explain: ${allOf(favoured)}.`
      : "For the number of players that each has, none is clearly ahead.";
  return `Games won, by ${role}: ${shares}. ${verdict}`;
}

export function cardVerdicts(dead: string[], dominant: string[]): string {
  const unused =
    dead.length > 0 ? `The bots hardly ever used ${allOf(dead)}.` : "None: every card gets used.";
  return dominant.length > 0
    ? `${unused} Whoever uses ${allOf(dominant)} wins far more often than others.`
    : unused;
}

import type { Rivalry, Standing } from "../protocol/clubs.ts";
import type { Club, Result } from "./club.ts";
import { findMember } from "./members.ts";

type Members = Pick<Club, "members">;

/** Each present member who played, and whether they won. Two who have since been merged count once. */
function outcomesOf(club: Members, { seats, winners }: Result): Map<number, boolean> {
  const outcomes = new Map<number, boolean>();
  for (const [index, seat] of seats.entries()) {
    const member = seat.kind === "member" ? findMember(club, seat.member) : undefined;
    if (member) outcomes.set(member.id, (outcomes.get(member.id) ?? false) || winners.includes(index));
  }
  return outcomes;
}

/**
 * Every member, by most wins and then by fewest games, with those who have not played last. A game that they sat out
 * does not end a streak. `results` are in the order in which they were played, here and below.
 */
export function standingsOf(club: Members, results: Result[]): Standing[] {
  const standings = club.members.map(({ id }) => ({
    member: id,
    played: 0,
    wins: 0,
    streak: 0,
    bestStreak: 0,
  }));
  for (const result of results) {
    const outcomes = outcomesOf(club, result);
    for (const standing of standings) {
      const hasWon = outcomes.get(standing.member);
      if (hasWon === undefined) continue;
      standing.played += 1;
      standing.wins += Number(hasWon);
      standing.streak = hasWon ? standing.streak + 1 : 0;
      standing.bestStreak = Math.max(standing.bestStreak, standing.streak);
    }
  }
  return standings.sort(
    (a, b) => b.wins - a.wins || Number(a.played === 0) - Number(b.played === 0) || a.played - b.played,
  );
}

/** For each game that has been played, those who have played it. */
export function standingsByGame(club: Members, results: Result[]): { game: string; standings: Standing[] }[] {
  return [...new Set(results.map(({ game }) => game))].map((game) => {
    const ofGame = results.filter((result) => result.game === game);
    return { game, standings: standingsOf(club, ofGame).filter(({ played }) => played > 0) };
  });
}

/** Each two who have shared a table, both ways round. A game that both won, or neither, is no win and no loss. */
export function rivalriesOf(club: Members, results: Result[]): Rivalry[] {
  const rivalries = new Map<string, Rivalry>();
  for (const result of results) {
    const outcomes = [...outcomesOf(club, result)];
    for (const [member, hasWon] of outcomes) {
      for (const [rival, rivalHasWon] of outcomes.filter(([other]) => other !== member)) {
        const key = `${member} ${rival}`;
        const rivalry = rivalries.get(key) ?? { member, rival, played: 0, wins: 0, losses: 0 };
        rivalry.played += 1;
        rivalry.wins += Number(hasWon && !rivalHasWon);
        rivalry.losses += Number(rivalHasWon && !hasWon);
        rivalries.set(key, rivalry);
      }
    }
  }
  return [...rivalries.values()].sort((a, b) => b.played - a.played);
}

/** The members who won when the club last played this game or, if it never has, its last game of any kind. */
export function lastWinners(club: Members, results: Result[], game: string): number[] {
  const last = results.findLast((result) => result.game === game) ?? results.at(-1);
  return last ? [...outcomesOf(club, last)].flatMap(([member, hasWon]) => (hasWon ? member : [])) : [];
}

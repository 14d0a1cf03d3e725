import type { Seat } from "./game.ts";
import { at, range } from "./lists.ts";

/** Something that changed how players stand in the game's own measure, such as points. */
export interface Scoring {
  seats: Seat[];
  amount: number;
  /** What to say if this turns out to have put the winner ahead for good. */
  sentence: string;
}

/** Something worth an award, counted for each seat. */
export interface Tally {
  title: string;
  counts: number[];
  /** Says what was done, and claims nothing about the other players. */
  sentence: (count: number) => string;
}

/** What a game finds in its whole log. */
export interface StoryFacts {
  /** Each seat's standing before the first scoring. */
  start: number[];
  scorings: Scoring[];
  /** The seats that the winners played against. */
  rivals: Seat[];
  /** The turning point of a game that no lead decided. */
  otherwise: string | null;
  /** The most notable first. */
  tallies: Tally[];
}

export interface Award {
  title: string;
  sentence: string;
}

const AWARDS_EACH = 2;

/** Answers the seat that an event counts for, and how much if not 1. */
export type Counter<Event> = (event: Event) => [seat: Seat, amount?: number] | false;

export function countBySeat<Event>(events: Event[], players: number, count: Counter<Event>): number[] {
  const counts = range(players).map(() => 0);
  for (const event of events) {
    const [seat, amount = 1] = count(event) || [];
    if (seat !== undefined) counts[seat] = at(counts, seat) + amount;
  }
  return counts;
}

/** The scoring after which the winners were ahead of everyone else, and stayed so. */
export function turningPoint(
  { start, scorings, rivals, otherwise }: StoryFacts,
  winners: Seat[],
): string | null {
  if (winners.length === 0 || rivals.length === 0) return otherwise;
  const standings = [...start];
  const bestOf = (seats: Seat[]): number => Math.max(...seats.map((seat) => at(standings, seat)));
  let decisive: string | null = null;
  for (const { seats, amount, sentence } of scorings) {
    const wasAhead = bestOf(winners) > bestOf(rivals);
    for (const seat of seats) standings[seat] = at(standings, seat) + amount;
    if (bestOf(winners) <= bestOf(rivals)) decisive = null;
    else if (!wasAhead) decisive = sentence;
  }
  return decisive ?? otherwise;
}

/** What this seat did best, beside the others. It has a second award only for something that nobody matched. */
export function awardsOf({ tallies }: StoryFacts, seat: Seat): Award[] {
  const earned = tallies.flatMap(({ title, counts, sentence }) => {
    const own = at(counts, seat);
    const bestOfOthers = Math.max(0, ...counts.filter((_, other) => other !== seat));
    const share = Math.min(1, own / Math.max(bestOfOthers, 1));
    return own > 0 ? [{ title, sentence: sentence(own), isUnmatched: own > bestOfOthers, share }] : [];
  });
  const unmatched = earned.filter(({ isUnmatched }) => isUnmatched).slice(0, AWARDS_EACH);
  const chosen = unmatched.length > 0 ? unmatched : earned.sort((a, b) => b.share - a.share).slice(0, 1);
  return chosen.map(({ title, sentence }) => ({ title, sentence }));
}

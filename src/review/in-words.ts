// A review's figures in words, for the page and the command alike.
import type { Seat } from "../engine/game.ts";
import { at, sum } from "../engine/lists.ts";
import { allOf, count } from "../engine/words.ts";
import type { Moment, Review } from "../protocol/review.ts";

/** A smaller edge than this decides no verdict. */
const CLEAR_EDGE = 0.1;

export const KEY =
  "Every figure is a chance to win: a mistake that takes it from 50% to 40% costs 10%. A choice is judged by what its player could see, against the best move that the hard bot finds. A difference within the noise of that estimate is not counted as a mistake.";
export const ABOUT_THE_REST =
  "The rest is what luck and a player's own mistakes leave unexplained: the others' mistakes, any resignation, losses too small to count, and the error of these estimates.";
export const NO_MOMENTS = "No choice clearly cost as much as 1% of the chance to win.";
export const COSTLIEST = "Cost most";

/** How a chance to win got from the start to the result, in the order of `accountOf`. */
export const ACCOUNT_HEADINGS = [
  "At the start",
  "Luck",
  "Own mistakes",
  "Others' play, and the rest",
  "At the end",
];

/** A player, or partners who win together. */
export interface TeamResult {
  seats: Seat[];
  name: string;
  hasWon: boolean;
  start: number;
  luck: number;
  skill: number;
  /** What is left of the way from `start` to `end`. */
  rest: number;
  end: number;
  choices: number;
  mistakes: number;
}

export function teamChance({ steps }: Review, seats: Seat[], index: number): number {
  return sum(seats.map((seat) => at(at(steps, index).winChance, seat)));
}

/** Seats' figures are shares of a win, so a team's are the sum of its seats'. A mistake costs each partner as much. */
export function teamResults(review: Review): TeamResult[] {
  const { teams, seats, steps, winners } = review;
  return teams.map((team) => {
    const members = team.map((seat) => at(seats, seat));
    const start = sum(members.map((member) => member.start));
    const luck = sum(members.map((member) => member.luck));
    const skill = sum(members.map((member) => member.skill)) * team.length;
    const end = teamChance(review, team, steps.length - 1);
    return {
      seats: team,
      name: allOf(members.map(({ name }) => name)),
      hasWon: team.some((seat) => winners.includes(seat)),
      start,
      luck,
      skill,
      rest: end - start - luck - skill,
      end,
      choices: sum(members.map(({ choices }) => choices)),
      mistakes: sum(members.map(({ mistakes }) => mistakes)),
    };
  });
}

function inPercent(chance: number): number {
  return Math.round(chance * 100);
}

export function percent(chance: number): string {
  return `${inPercent(chance)}%`;
}

function signed(change: number): string {
  if (change === 0) return "0%";
  return change > 0 ? `+${change}%` : `−${-change}%`;
}

/** A figure for each of `ACCOUNT_HEADINGS`. The rest takes up the rounding, so that they add up as written. */
export function accountOf({ start, luck, skill, end }: TeamResult): string[] {
  const changes = [inPercent(luck), inPercent(skill)];
  const rest = inPercent(end) - inPercent(start) - sum(changes);
  return [percent(start), ...[...changes, rest].map(signed), percent(end)];
}

export function mistakesInWords({ choices, mistakes }: TeamResult): string {
  if (choices === 0) return "No choice to judge";
  const among = count(choices, "choice");
  return mistakes === 0 ? `No clear mistake in ${among}` : `${count(mistakes, "mistake")} in ${among}`;
}

/** Names the larger of what luck and the rest gave the winner. The rest is put down to mistakes only if enough were found. */
export function verdictOf(review: Review): string {
  const teams = teamResults(review);
  const [winner, ...alsoWon] = teams.filter(({ hasWon }) => hasWon);
  if (!winner) return "Nobody won.";
  if (alsoWon.length > 0) return `${allOf([winner, ...alsoWon].map(({ name }) => name))} shared the win.`;
  const { name, luck, skill, rest } = winner;
  if (luck >= Math.max(0, rest) + CLEAR_EDGE) return `${name} won mostly by luck.`;
  const others = teams.filter((team) => team !== winner);
  const givenAway = -sum(others.map((team) => team.skill));
  if (rest < CLEAR_EDGE || givenAway < rest / 2)
    return `${name} won, but luck and clear mistakes only partly explain it.`;
  if (rest < luck + CLEAR_EDGE) return `${name} won by luck and others' mistakes alike.`;
  const isSkilled = skill + givenAway / others.length >= CLEAR_EDGE;
  return isSkilled ? `${name} won mostly by playing better.` : `${name} won mostly through others' mistakes.`;
}

/** A review lists its moments by cost. People read them in the order of play. */
export function momentsInOrder({ moments }: Review): Moment[] {
  return moments.toSorted((one, other) => one.seq - other.seq);
}

export function isCostliest({ moments }: Review, moment: Moment): boolean {
  return moments.length > 1 && moments[0] === moment;
}

export function momentInWords({ seats, teams }: Review, { seat, cost }: Moment): string {
  const partners = teams.find((team) => team.includes(seat))?.length ?? 1;
  return `${at(seats, seat).name} lost ${percent(cost * partners)} of the chance to win`;
}

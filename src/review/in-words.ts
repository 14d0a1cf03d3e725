// A review's figures in words, for the page and the command alike.
import type { Seat } from "../engine/game.ts";
import { at, sum } from "../engine/lists.ts";
import { allOf, count } from "../engine/words.ts";
import type { Moment, Review } from "../protocol/review.ts";

/** A smaller edge than this decides no verdict. */
const CLEAR_EDGE = 0.1;

export const KEY =
  "A point is one percent of the chance to win. A choice is judged by what its player could see, against the best move that the hard bot finds. A difference within the noise of that estimate is not counted as a mistake.";
export const NO_MOMENTS = "No choice clearly cost as much as a point.";

/** A player, or partners who win together. */
export interface TeamResult {
  seats: Seat[];
  name: string;
  hasWon: boolean;
  luck: number;
  skill: number;
  choices: number;
  mistakes: number;
}

/** Seats' figures are shares of a win, so a team's are the sum of its seats'. A mistake costs each partner as much. */
export function teamResults({ teams, seats, winners }: Review): TeamResult[] {
  return teams.map((team) => {
    const members = team.map((seat) => at(seats, seat));
    return {
      seats: team,
      name: allOf(members.map(({ name }) => name)),
      hasWon: team.some((seat) => winners.includes(seat)),
      luck: sum(members.map(({ luck }) => luck)),
      skill: sum(members.map(({ skill }) => skill)) * team.length,
      choices: sum(members.map(({ choices }) => choices)),
      mistakes: sum(members.map(({ mistakes }) => mistakes)),
    };
  });
}

export function teamChance({ steps }: Review, { seats }: TeamResult, index: number): number {
  return sum(seats.map((seat) => at(at(steps, index).winChance, seat)));
}

function inPoints(chance: number): number {
  return Math.round(Math.abs(chance) * 100);
}

export function percent(chance: number): string {
  return `${inPoints(chance)}%`;
}

export function luckInWords({ luck }: TeamResult): string {
  const points = count(inPoints(luck), "point");
  if (inPoints(luck) === 0) return "Luck evened out.";
  return luck > 0 ? `Luck added ${points}.` : `Luck took away ${points}.`;
}

export function skillInWords({ skill, choices, mistakes }: TeamResult): string {
  if (choices === 0) return "There was no choice to judge.";
  const among = count(choices, "choice");
  if (mistakes === 0) return `No clear mistake in ${among}.`;
  const cost = inPoints(skill) === 0 ? "less than a point" : count(inPoints(skill), "point");
  return `${count(mistakes, "mistake")} in ${among} cost ${cost}.`;
}

/** Sets the winner's luck against how much less their mistakes cost than the others' did on average. */
export function verdictOf(review: Review): string {
  const teams = teamResults(review);
  const [winner, ...alsoWon] = teams.filter(({ hasWon }) => hasWon);
  if (!winner) return "Nobody won.";
  if (alsoWon.length > 0) return `${allOf([winner, ...alsoWon].map(({ name }) => name))} shared the win.`;
  const others = teams.filter((team) => team !== winner);
  const edge = winner.skill - sum(others.map(({ skill }) => skill)) / Math.max(1, others.length);
  const { name, luck } = winner;
  if (Math.max(luck, edge) < CLEAR_EDGE) return `${name} won, with no clear edge in luck or in skill.`;
  if (luck >= edge + CLEAR_EDGE) return `${name} won more by luck than by skill.`;
  if (edge >= luck + CLEAR_EDGE) return `${name} won more by skill than by luck.`;
  return `${name} won by luck and skill alike.`;
}

export function momentInWords({ seats, teams }: Review, { seat, cost }: Moment): string {
  const partners = teams.find((team) => team.includes(seat))?.length ?? 1;
  return `${at(seats, seat).name} gave up ${count(inPoints(cost * partners), "point")} of chance`;
}

import { sum } from "../engine/lists.ts";
import type { Share } from "../engine/lab-measures.ts";
import { percentWithInterval } from "./interval.ts";
import type { Summary } from "./summary.ts";

export interface NamedShare extends Share {
  name: string;
  /** The share that it would have if all seats were equal. */
  fair?: number;
}

export interface ShareGroup {
  title: string;
  rows: NamedShare[];
}

/** Every share in a summary, under the headings that the terminal and the report both use. */
export function shareGroupsOf({ endings, finished, standings, shares }: Summary): ShareGroup[] {
  const wins = Object.entries(standings).map(([role, holders]) => ({
    title: `Wins by ${role}`,
    rows: Object.entries(holders).map(([name, { games, wins: hits, fairWins }]) => ({
      name: role === "seat" ? `seat ${name}` : name,
      hits,
      trials: games,
      fair: fairWins / games,
    })),
  }));
  const measures = Object.entries(shares).map(([name, share]) => ({ name, ...share }));
  return [
    {
      title: "Endings",
      rows: Object.entries(endings).map(([name, hits]) => ({ name, hits, trials: finished })),
    },
    ...wins.filter(({ rows }) => rows.length > 1),
    { title: "Other measures", rows: measures.filter(({ trials }) => trials > 0) },
  ].filter(({ rows }) => rows.length > 0);
}

export function figureOf({ hits, trials, fair }: NamedShare): string {
  const multiple = fair === undefined ? "" : `, ${(hits / trials / fair).toFixed(2)} of a fair share`;
  return percentWithInterval(hits, trials) + multiple;
}

export function lengthOf({ turns }: Summary): string {
  return `Turns: median ${turns.median}, 95th percentile ${turns.p95}`;
}

export function leadChangesOf({ gamesByLeadChanges, games }: Summary): string {
  const changes = sum(Object.entries(gamesByLeadChanges).map(([number, count]) => Number(number) * count));
  return `Lead changes: ${(changes / Math.max(1, games)).toFixed(1)} a game`;
}

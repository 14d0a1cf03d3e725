import { at, best } from "../engine/lists.ts";
import type { ClubRecord, Standing } from "../protocol/clubs.ts";
import type { Club, Result } from "./club.ts";
import { nightsOf } from "./nights.ts";
import { standingsOf } from "./standings.ts";

const MINUTE = 60_000;

/** Anything less is not worth calling a record. */
const LEAST: Record<ClubRecord["kind"], number> = {
  "longest-streak": 2,
  "best-night": 2,
  "fullest-night": 2,
  "longest-game": MINUTE,
};

function leadersIn(
  standings: Standing[],
  measure: "wins" | "bestStreak",
): Pick<ClubRecord, "value" | "members"> {
  const value = Math.max(0, ...standings.map((standing) => standing[measure]));
  return { value, members: standings.flatMap((each) => (each[measure] === value ? each.member : [])) };
}

/** A night or a game keeps its record until another does better. */
export function recordsOf(club: Pick<Club, "members">, results: Result[]): ClubRecord[] {
  if (results.length === 0) return [];
  const nights = nightsOf(results);
  const nightLeaders = nights.map((night) => ({
    ...leadersIn(standingsOf(club, night), "wins"),
    at: at(night, 0).finishedAt,
  }));
  const fullest = best(nights, ({ length }) => length);
  const longest = best(results, ({ playTime }) => playTime);
  const records: ClubRecord[] = [
    { kind: "longest-streak", ...leadersIn(standingsOf(club, results), "bestStreak") },
    { kind: "best-night", ...best(nightLeaders, ({ value }) => value) },
    { kind: "fullest-night", value: fullest.length, members: [], at: at(fullest, 0).finishedAt },
    {
      kind: "longest-game",
      value: longest.playTime,
      members: [],
      game: longest.game,
      at: longest.finishedAt,
    },
  ];
  return records.filter(({ kind, value }) => value >= LEAST[kind]);
}

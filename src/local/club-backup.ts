import { z } from "zod";
import { adoptResults } from "../clubs/adopt.ts";
import { storedClub, storedResult } from "../clubs/club.ts";
import { resultsOf } from "../clubs/history.ts";
import type { LocalStore } from "./local-store.ts";

export const clubWithGames = z.object({
  club: storedClub,
  games: z.array(z.object({ table: z.string(), addedAt: z.number(), result: storedResult.nullable() })),
});
type ClubWithGames = z.output<typeof clubWithGames>;

export async function readClubs({ clubs }: LocalStore): Promise<ClubWithGames[]> {
  return Promise.all((await clubs.all()).map(async (club) => ({ club, games: await clubs.games(club.id) })));
}

/** A club that is here already keeps its name, link and members, and gains the games that it lacks. */
export async function restoreClub(store: LocalStore, saved: ClubWithGames): Promise<void> {
  const { clubs } = store;
  const { id } = saved.club;
  await clubs.create(saved.club);
  const here = (await clubs.find(id)) ?? saved.club;
  const known = new Set(resultsOf(await clubs.games(id)).map(({ table }) => table));
  const lacking = saved.games.filter(({ table }) => !known.has(table));
  const { club, results } = adoptResults(here, saved.club, resultsOf(lacking));
  if (club !== here && !(await clubs.replace({ ...club, revision: here.revision + 1 })))
    return restoreClub(store, saved);
  const byTable = new Map(results.map((result) => [result.table, result]));
  for (const game of lacking) await clubs.keepGame(id, { ...game, result: byTable.get(game.table) ?? null });
}

import { type Club, storedClub, storedResult } from "../clubs/club.ts";
import type { ClubGame } from "../clubs/store.ts";
import type { IndexedDb } from "./indexed-db.ts";
import type { LocalClubStore } from "./local-store.ts";

export class IndexedDbClubStore implements LocalClubStore {
  constructor(private readonly database: IndexedDb) {}

  create(club: Club): Promise<void> {
    return this.database.write(async (transaction) => {
      const clubs = transaction.objectStore("clubs");
      if ((await clubs.count(club.id)) === 0) await clubs.add(club);
    });
  }

  async find(id: string): Promise<Club | null> {
    const club = await this.database.read((transaction) => transaction.objectStore("clubs").get(id));
    return club ? storedClub.parse(club) : null;
  }

  async findByToken(tokenHash: string): Promise<Club | null> {
    return (await this.all()).find((club) => club.tokenHash === tokenHash) ?? null;
  }

  async all(): Promise<Club[]> {
    const clubs = await this.database.read((transaction) => transaction.objectStore("clubs").getAll());
    return clubs.map((club) => storedClub.parse(club));
  }

  replace(club: Club): Promise<boolean> {
    return this.database.write(async (transaction) => {
      const clubs = transaction.objectStore("clubs");
      const follows = (await clubs.get(club.id))?.revision === club.revision - 1;
      if (follows) await clubs.put(club);
      return follows;
    });
  }

  delete(id: string): Promise<void> {
    return this.database.write(async (transaction) => {
      const games = transaction.objectStore("clubGames");
      for (const table of await games.index("byClub").getAllKeys(id)) await games.delete(table);
      await transaction.objectStore("clubs").delete(id);
    });
  }

  keepGame(club: string, game: ClubGame): Promise<void> {
    return this.database.write(async (transaction) => {
      if ((await transaction.objectStore("clubs").count(club)) === 0) return;
      const games = transaction.objectStore("clubGames");
      const known = await games.get(game.table);
      if (!known) await games.add({ ...game, club });
      else if (known.club === club && known.result === null)
        await games.put({ ...known, result: game.result });
    });
  }

  async games(club: string): Promise<ClubGame[]> {
    const games = await this.database.read((transaction) =>
      transaction.objectStore("clubGames").index("byClub").getAll(club),
    );
    return games.map(({ table, addedAt, result }) => ({
      table,
      addedAt,
      result: result && storedResult.parse(result),
    }));
  }

  dropUnfinished(table: string): Promise<void> {
    return this.database.write(async (transaction) => {
      const games = transaction.objectStore("clubGames");
      if ((await games.get(table))?.result === null) await games.delete(table);
    });
  }

  async markHinted(table: string): Promise<void> {
    await this.database.write((transaction) => transaction.objectStore("hintedTables").put({ table }));
  }

  async wasHinted(table: string): Promise<boolean> {
    return (
      (await this.database.read((transaction) => transaction.objectStore("hintedTables").count(table))) > 0
    );
  }
}

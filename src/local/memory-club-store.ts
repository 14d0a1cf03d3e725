import type { Club } from "../clubs/club.ts";
import type { ClubGame } from "../clubs/store.ts";
import type { LocalClubStore } from "./local-store.ts";

export class MemoryClubStore implements LocalClubStore {
  readonly hinted = new Set<string>();
  private readonly clubs = new Map<string, Club>();
  private readonly gamesByTable = new Map<string, { club: string; game: ClubGame }>();

  create(club: Club): Promise<void> {
    if (!this.clubs.has(club.id)) this.clubs.set(club.id, club);
    return Promise.resolve();
  }

  find(id: string): Promise<Club | null> {
    return Promise.resolve(this.clubs.get(id) ?? null);
  }

  findByToken(tokenHash: string): Promise<Club | null> {
    return Promise.resolve([...this.clubs.values()].find((club) => club.tokenHash === tokenHash) ?? null);
  }

  all(): Promise<Club[]> {
    return Promise.resolve([...this.clubs.values()]);
  }

  replace(club: Club): Promise<boolean> {
    const follows = this.clubs.get(club.id)?.revision === club.revision - 1;
    if (follows) this.clubs.set(club.id, club);
    return Promise.resolve(follows);
  }

  delete(id: string): Promise<void> {
    this.clubs.delete(id);
    for (const [table, { club }] of this.gamesByTable) if (club === id) this.gamesByTable.delete(table);
    return Promise.resolve();
  }

  keepGame(club: string, game: ClubGame): Promise<void> {
    const known = this.gamesByTable.get(game.table);
    if (!known && this.clubs.has(club)) this.gamesByTable.set(game.table, { club, game });
    if (known?.club === club && known.game.result === null)
      known.game = { ...known.game, result: game.result };
    return Promise.resolve();
  }

  games(club: string): Promise<ClubGame[]> {
    const kept = [...this.gamesByTable.values()];
    return Promise.resolve(kept.flatMap((each) => (each.club === club ? each.game : [])));
  }

  dropUnfinished(table: string): Promise<void> {
    if (this.gamesByTable.get(table)?.game.result === null) this.gamesByTable.delete(table);
    return Promise.resolve();
  }

  markHinted(table: string): Promise<void> {
    this.hinted.add(table);
    return Promise.resolve();
  }

  wasHinted(table: string): Promise<boolean> {
    return Promise.resolve(this.hinted.has(table));
  }
}

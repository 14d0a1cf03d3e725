import type { Club, Result } from "./club.ts";

/** A table of a club. It has no result until its game is over. */
export interface ClubGame {
  table: string;
  addedAt: number;
  result: Result | null;
}

/** A store that cannot be reached or written throws a `Refusal` of the kind `unavailable`. */
export interface ClubStore {
  /** Does nothing if the club exists. */
  create(club: Club): Promise<void>;
  find(id: string): Promise<Club | null>;
  findByToken(tokenHash: string): Promise<Club | null>;
  /** Stores the club if the stored one is the revision before it. Answers whether it was. */
  replace(club: Club): Promise<boolean>;
  /** Its games go with it. Their tables stay. */
  delete(id: string): Promise<void>;
  /**
   * A table is one game of one club, and its first result stands: a second is ignored. Does nothing if there is no
   * such club.
   */
  keepGame(club: string, game: ClubGame): Promise<void>;
  /** In no particular order. */
  games(club: string): Promise<ClubGame[]>;
  /** Does nothing if the game has a result. */
  dropUnfinished(table: string): Promise<void>;
  /** Notes that a hint was given at a table, which may join a club later. The note goes with the table. */
  markHinted(table: string): Promise<void>;
  wasHinted(table: string): Promise<boolean>;
}

import { type Kysely, type RawBuilder, sql } from "kysely";
import { type Club, storedClub, storedResult } from "../clubs/club.ts";
import type { ClubGame, ClubStore } from "../clubs/store.ts";
import { type Dialect, read, written } from "./queries.ts";
import type { Schema } from "./schema.ts";

export class SqlClubStore implements ClubStore {
  constructor(
    private readonly database: Kysely<Schema>,
    private readonly dialect: Dialect,
  ) {}

  async create(club: Club): Promise<void> {
    await this.write(sql`
      insert into clubs (id, token_hash, revision, body)
      values (${club.id}, ${club.tokenHash}, ${club.revision}, ${JSON.stringify(club)})
      on conflict do nothing`);
  }

  find(id: string): Promise<Club | null> {
    return this.findBy("id", id);
  }

  findByToken(tokenHash: string): Promise<Club | null> {
    return this.findBy("token_hash", tokenHash);
  }

  async replace(club: Club): Promise<boolean> {
    const changed = await this.write(sql`
      update clubs set token_hash = ${club.tokenHash}, revision = ${club.revision}, body = ${JSON.stringify(club)}
      where id = ${club.id} and revision = ${club.revision - 1}`);
    return changed === 1;
  }

  async delete(id: string): Promise<void> {
    await this.write(sql`delete from clubs where id = ${id}`);
  }

  async keepGame(club: string, { table, addedAt, result }: ClubGame): Promise<void> {
    await this.write(sql`
      insert into club_games (table_id, club_id, added_at, result)
      select ${table}, id, cast(${addedAt} as double precision), ${result && JSON.stringify(result)}
      from clubs where id = ${club}
      on conflict (table_id) do update set result = excluded.result
      where club_games.result is null and club_games.club_id = excluded.club_id`);
  }

  async games(club: string): Promise<ClubGame[]> {
    const query = this.database.selectFrom("club_games").selectAll().where("club_id", "=", club);
    return (await read(query.execute())).map(({ table_id: table, added_at: addedAt, result }) => ({
      table,
      addedAt,
      result: result === null ? null : storedResult.parse(JSON.parse(result)),
    }));
  }

  async dropUnfinished(table: string): Promise<void> {
    await this.write(sql`delete from club_games where table_id = ${table} and result is null`);
  }

  async markHinted(table: string): Promise<void> {
    await this.write(sql`
      insert into hinted_tables (table_id) select id from tables where id = ${table} on conflict do nothing`);
  }

  async wasHinted(table: string): Promise<boolean> {
    const query = this.database.selectFrom("hinted_tables").selectAll().where("table_id", "=", table);
    return (await read(query.executeTakeFirst())) !== undefined;
  }

  /** The clubs' tables that have no result, and whose last step was stored before `time`. */
  async unfinishedIdleSince(time: number): Promise<string[]> {
    const query = sql<{ table_id: string }>`
      select table_id from club_games where result is null
        and (select stored_at from steps where steps.table_id = club_games.table_id order by seq desc limit 1) < ${time}`;
    return (await read(query.execute(this.database))).rows.map(({ table_id }) => table_id);
  }

  private async findBy(column: "id" | "token_hash", value: string): Promise<Club | null> {
    const query = this.database.selectFrom("clubs").select("body").where(column, "=", value);
    const row = await read(query.executeTakeFirst());
    return row ? storedClub.parse(JSON.parse(row.body)) : null;
  }

  /** Answers how many rows it changed. */
  private async write(statement: RawBuilder<unknown>): Promise<number> {
    return Number((await written(this.dialect.write(statement))).numAffectedRows);
  }
}

import { type Kysely, type RawBuilder, sql } from "kysely";
import { z } from "zod";
import type { EditionFiles } from "../engine/game.ts";
import type { Header, Row, Store } from "../table/store.ts";
import { Batches } from "./batches.ts";
import { type Dialect, read, written } from "./queries.ts";
import type { Schema } from "./schema.ts";
import { SqlClubStore } from "./sql-club-store.ts";
import { SqlSubscriptions } from "./sql-subscriptions.ts";
import { editionText, rowFrom, rowText } from "./stored-text.ts";

type StepRow = Schema["steps"];
type Appended = StepRow & { follows: number | null };
type Creation = { table: Schema["tables"]; first: StepRow };
type Mark = Schema["clocks"];

const DELETED_AT_ONCE = 20;
const editionFiles = z.record(z.string(), z.string());
const withId = z.object({ id: z.string() });

/** PostgreSQL's text cannot hold every character that a client can send, and JSON escapes those. */
function actionKey(actionId: string): string {
  return JSON.stringify(actionId);
}

function stepRow(id: string, row: Row, follows: number | null): Appended {
  const { actionId, checkpoint } = row;
  return {
    table_id: id,
    ...rowText(row),
    action_key: actionId === undefined ? null : actionKey(actionId),
    has_checkpoint: checkpoint ? 1 : 0,
    stored_at: Date.now(),
    follows,
  };
}

function byTable(a: StepRow, b: StepRow): number {
  return a.table_id < b.table_id ? -1 : Number(a.table_id > b.table_id);
}

const INSERT_STEPS = sql`
  insert into steps (table_id, seq, stamp, action_key, has_checkpoint, stored_at, body)
  select value ->> 'table_id', cast(value ->> 'seq' as integer), cast(value ->> 'stamp' as integer),
    value ->> 'action_key', cast(value ->> 'has_checkpoint' as integer),
    cast(value ->> 'stored_at' as double precision), value ->> 'body'`;

export class SqlStore implements Store {
  readonly clubs: SqlClubStore;
  readonly subscriptions: SqlSubscriptions;
  private readonly steps = new Batches<Appended, boolean>((rows) => this.insertSteps(rows));
  private readonly creations = new Batches<Creation, void>((creations) => this.insertTables(creations));
  private readonly marks = new Batches<Mark, void>((marks) => this.updateMarks(marks));
  private readonly stamps = new Batches<string, number | null>((ids) => this.selectStamps(ids));

  constructor(
    private readonly database: Kysely<Schema>,
    private readonly dialect: Dialect,
  ) {
    this.clubs = new SqlClubStore(database, dialect);
    this.subscriptions = new SqlSubscriptions(database, dialect);
  }

  async keepEdition(game: string, files: EditionFiles): Promise<string> {
    const { id, text } = editionText(files);
    const insert = sql`insert into editions (id, game, files) values (${id}, ${game}, ${text}) on conflict do nothing`;
    await written(this.dialect.write(insert));
    return id;
  }

  async edition(id: string): Promise<{ game: string; files: EditionFiles } | null> {
    const query = this.database.selectFrom("editions").selectAll().where("id", "=", id);
    const row = await read(query.executeTakeFirst());
    return row ? { game: row.game, files: editionFiles.parse(JSON.parse(row.files)) } : null;
  }

  create({ id, game, editionId, key, joinCode }: Header, first: Row): Promise<void> {
    const header = { id, game, edition_id: editionId, chance_key: key, join_code: joinCode };
    return written(
      this.creations.add({ table: { ...header, created_at: Date.now() }, first: stepRow(id, first, null) }),
    );
  }

  async find(id: string): Promise<{ header: Header; playTime: number } | null> {
    const query = this.database.selectFrom("tables").leftJoin("clocks", "table_id", "id");
    const row = await read(query.selectAll().where("id", "=", id).executeTakeFirst());
    if (!row) return null;
    const { game, edition_id: editionId, chance_key: key, join_code: joinCode } = row;
    return { header: { id, game, editionId, key, joinCode }, playTime: row.play_time ?? 0 };
  }

  async findByCode(joinCode: string): Promise<string | null> {
    const query = this.database.selectFrom("tables").select("id").where("join_code", "=", joinCode);
    const row = await read(query.orderBy("created_at", "desc").executeTakeFirst());
    return row?.id ?? null;
  }

  async rows(id: string, after: number, most?: number): Promise<Row[]> {
    const query = this.database.selectFrom("steps").select(["seq", "stamp", "body"]).orderBy("seq");
    const later = query.where("table_id", "=", id).where("seq", ">", after);
    const rows = await read((most === undefined ? later : later.limit(most)).execute());
    return rows.map(rowFrom);
  }

  async lastCheckpoint(id: string): Promise<number> {
    const query = this.database.selectFrom("steps").select("seq").where("table_id", "=", id);
    const latest = query.where("has_checkpoint", "=", 1).orderBy("seq", "desc").limit(1);
    return (await read(latest.executeTakeFirst()))?.seq ?? 0;
  }

  lastStamp(id: string): Promise<number | null> {
    return read(this.stamps.add(id));
  }

  async stepOfAction(id: string, actionId: string): Promise<number | null> {
    const query = this.database.selectFrom("steps").select("seq").where("table_id", "=", id);
    const row = await read(query.where("action_key", "=", actionKey(actionId)).executeTakeFirst());
    return row?.seq ?? null;
  }

  append(id: string, row: Row, follows: number): Promise<boolean> {
    return written(this.steps.add(stepRow(id, row, follows)));
  }

  markPlayTime(id: string, playTime: number): Promise<void> {
    return written(this.marks.add({ table_id: id, play_time: playTime }));
  }

  async keepReview(id: string, version: number, json: string): Promise<void> {
    const upsert = sql`
      insert into reviews (table_id, version, body)
      select id, cast(${version} as integer), cast(${json} as text) from tables where id = ${id}
      on conflict (table_id) do update set version = excluded.version, body = excluded.body`;
    await written(this.dialect.write(upsert));
  }

  async review(id: string, version: number): Promise<string | null> {
    const query = this.database.selectFrom("reviews").select("body").where("table_id", "=", id);
    return (await read(query.where("version", "=", version).executeTakeFirst()))?.body ?? null;
  }

  async delete(id: string): Promise<void> {
    await written(this.dialect.write(sql`delete from tables where id = ${id}`));
  }

  /** Deletes a few of the tables whose last step was stored before `time`, but none of a club's. Answers their ids. */
  async deleteIdleSince(time: number): Promise<string[]> {
    const deletion = sql`
      delete from tables where id in (
        select id from tables where created_at < ${time}
          and (select stored_at from steps where table_id = id order by seq desc limit 1) < ${time}
          and not exists (select 1 from club_games where table_id = id)
        limit ${DELETED_AT_ONCE}
      ) returning id`;
    return (await written(this.dialect.write(deletion))).rows.map((row) => withId.parse(row).id);
  }

  async requireReachable(): Promise<void> {
    await read(this.database.selectFrom("editions").select("id").limit(1).execute());
  }

  async close(): Promise<void> {
    await Promise.all(
      [this.creations, this.steps, this.marks, this.stamps].map((batches) => batches.settled()),
    );
    await this.dialect.close?.();
    await this.database.destroy();
  }

  private unpack(rows: object[]): RawBuilder<unknown> {
    return this.dialect.unpack(JSON.stringify(rows));
  }

  /** Every write takes its rows in the order of their keys, which rules out deadlock. */
  private async insertTables(creations: Creation[]): Promise<() => void> {
    const sorted = creations.toSorted((a, b) => byTable(a.first, b.first));
    const tables = sql`
      insert into tables (id, game, edition_id, chance_key, join_code, created_at)
      select value ->> 'id', value ->> 'game', value ->> 'edition_id', value ->> 'chance_key',
        value ->> 'join_code', cast(value ->> 'created_at' as double precision)
      from ${this.unpack(sorted.map(({ table }) => table))} where true
      on conflict do nothing`;
    const firsts = this.unpack(sorted.map(({ first }) => first));
    await this.dialect.write(tables, sql`${INSERT_STEPS} from ${firsts} where true on conflict do nothing`);
    return () => undefined;
  }

  /** The write is one statement, so a server that freezes holds no lock. */
  private async insertSteps(rows: Appended[]): Promise<(row: Appended) => boolean> {
    const sorted = this.unpack(rows.toSorted(byTable));
    const { numAffectedRows } = await this.dialect.write(sql`
      ${INSERT_STEPS} from ${sorted}
      where cast(value ->> 'follows' as integer) = (
        select stamp from steps
        where table_id = value ->> 'table_id' and seq = cast(value ->> 'seq' as integer) - 1
      )
      on conflict do nothing`);
    if (Number(numAffectedRows) === rows.length) return () => true;
    const { rows: kept } = await sql<Pick<StepRow, "table_id" | "stamp">>`
      select value ->> 'table_id' as table_id, (
        select stamp from steps where table_id = value ->> 'table_id' and seq = cast(value ->> 'seq' as integer)
      ) as stamp
      from ${sorted}`.execute(this.database);
    const keys = new Set(kept.map(({ table_id, stamp }) => `${table_id} ${stamp}`));
    return ({ table_id, stamp }) => keys.has(`${table_id} ${stamp}`);
  }

  private async updateMarks(marks: Mark[]): Promise<() => void> {
    await this.dialect.write(sql`
      insert into clocks (table_id, play_time)
      select value ->> 'table_id', max(cast(value ->> 'play_time' as double precision))
      from ${this.unpack(marks)}
      where value ->> 'table_id' = (select tables.id from tables where tables.id = value ->> 'table_id')
      group by 1 order by 1
      on conflict (table_id) do update set play_time = excluded.play_time
      where excluded.play_time > clocks.play_time`);
    return () => undefined;
  }

  private async selectStamps(ids: string[]): Promise<(id: string) => number | null> {
    const { rows } = await sql<{ id: string; stamp: number | null }>`
      select value ->> 0 as id,
        (select stamp from steps where table_id = value ->> 0 order by seq desc limit 1) as stamp
      from ${this.unpack(ids.map((id) => [id]))}`.execute(this.database);
    const stamps = new Map(rows.map(({ id, stamp }) => [id, stamp]));
    return (id) => stamps.get(id) ?? null;
  }
}

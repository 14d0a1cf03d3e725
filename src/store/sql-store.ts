import type { Kysely } from "kysely";
import type { EditionFiles } from "../engine/game.ts";
import type { Header, Row, Store } from "../table/store.ts";
import { hashOf } from "../table/tokens.ts";
import { Batches } from "./batches.ts";
import type { Schema } from "./schema.ts";

type StepRow = Schema["steps"];

interface Mark {
  id: string;
  playTime: number;
}

function stepRow(id: string, { seq, ...body }: Row): StepRow {
  const previous = seq === 0 ? null : seq - 1;
  return { table_id: id, seq, previous, stored_at: Date.now(), body: JSON.stringify(body) };
}

function keyOf({ table_id, seq }: Pick<StepRow, "table_id" | "seq">): string {
  return `${table_id} ${seq}`;
}

/** Only this class writes these columns, so their shape is known. */
const readBody: (text: string) => Omit<Row, "seq"> = JSON.parse;
const readFiles: (text: string) => EditionFiles = JSON.parse;

export class SqlStore implements Store {
  private readonly steps = new Batches<StepRow, boolean>((rows) => this.insertSteps(rows));
  private readonly marks = new Batches<Mark, void>((marks) => this.updateMarks(marks));

  constructor(private readonly database: Kysely<Schema>) {}

  async keepEdition(game: string, files: EditionFiles): Promise<string> {
    const text = JSON.stringify(Object.fromEntries(Object.entries(files).sort()));
    const id = hashOf(text).slice(0, 32);
    await this.database
      .insertInto("editions")
      .values({ id, game, files: text })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return id;
  }

  async edition(id: string): Promise<{ game: string; files: EditionFiles } | null> {
    const row = await this.database
      .selectFrom("editions")
      .selectAll()
      .where("id", "=", id)
      .executeTakeFirst();
    return row ? { game: row.game, files: readFiles(row.files) } : null;
  }

  async create({ id, game, editionId, key, joinCode }: Header, first: Row): Promise<void> {
    const header = { id, game, edition_id: editionId, chance_key: key, join_code: joinCode };
    await this.database.transaction().execute(async (transaction) => {
      const created = await transaction
        .insertInto("tables")
        .values({ ...header, created_at: Date.now(), play_time: 0 })
        .onConflict((conflict) => conflict.doNothing())
        .returning("id")
        .executeTakeFirst();
      if (created) await transaction.insertInto("steps").values(stepRow(id, first)).execute();
    });
  }

  async find(id: string): Promise<{ header: Header; playTime: number } | null> {
    const row = await this.database.selectFrom("tables").selectAll().where("id", "=", id).executeTakeFirst();
    if (!row) return null;
    const { game, edition_id: editionId, chance_key: key, join_code: joinCode } = row;
    return { header: { id, game, editionId, key, joinCode }, playTime: row.play_time };
  }

  async findByCode(joinCode: string): Promise<string | null> {
    const row = await this.database
      .selectFrom("tables")
      .select("id")
      .where("join_code", "=", joinCode)
      .orderBy("created_at", "desc")
      .executeTakeFirst();
    return row?.id ?? null;
  }

  async rows(id: string, after: number): Promise<Row[]> {
    const rows = await this.database
      .selectFrom("steps")
      .select(["seq", "body"])
      .where("table_id", "=", id)
      .where("seq", ">", after)
      .orderBy("seq")
      .execute();
    return rows.map(({ seq, body }) => ({ seq, ...readBody(body) }));
  }

  append(id: string, row: Row): Promise<boolean> {
    return this.steps.add(stepRow(id, row));
  }

  markPlayTime(id: string, playTime: number): Promise<void> {
    return this.marks.add({ id, playTime });
  }

  async delete(id: string): Promise<void> {
    await this.database.deleteFrom("tables").where("id", "=", id).execute();
  }

  async close(): Promise<void> {
    await Promise.all([this.steps.settled(), this.marks.settled()]);
    await this.database.destroy();
  }

  private async insertSteps(rows: StepRow[]): Promise<(row: StepRow) => boolean> {
    // Two writers that insert in different orders can deadlock.
    const sorted = rows.toSorted((a, b) => keyOf(a).localeCompare(keyOf(b)));
    const inserted = await this.database
      .insertInto("steps")
      .values(sorted)
      .onConflict((conflict) => conflict.doNothing())
      .returning(["table_id", "seq"])
      .execute();
    // Of two rows with one key, the first went in.
    const keys = new Set(inserted.map(keyOf));
    return (row) => keys.delete(keyOf(row));
  }

  private async updateMarks(marks: Mark[]): Promise<() => void> {
    await this.database.transaction().execute(async (transaction) => {
      for (const { id, playTime } of marks.toSorted((a, b) => a.id.localeCompare(b.id))) {
        await transaction
          .updateTable("tables")
          .set({ play_time: playTime })
          .where("id", "=", id)
          .where("play_time", "<", playTime)
          .execute();
      }
    });
    return () => undefined;
  }
}

import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Kysely, Migrator, PostgresDialect, sql } from "kysely";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { range } from "../src/engine/lists.ts";
import { scratchFolder, serve } from "../src/server/server.testkit.ts";
import { openPostgres } from "../src/store/postgres.ts";
import { MIGRATIONS } from "../src/store/schema.ts";
import { DATABASE_FILE, openFile } from "../src/store/sqlite-file.ts";
import { testSqlStore } from "../src/store/store.testkit.ts";
import { Gamenight, Postgres } from "./processes.testkit.ts";

const postgres = new Postgres();
beforeAll(() => postgres.start());
afterAll(() => postgres.dispose());

const open = (url) => openPostgres(url, () => undefined);

/** Gives a PostgreSQL database the first release's schema, and the rows of a fixture from that release. */
async function loadFirstRelease(url, folder) {
  const db = new Kysely({ dialect: new PostgresDialect({ pool: new pg.Pool({ connectionString: url }) }) });
  await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateTo("0001-tables");
  const copy = join(scratchFolder(), DATABASE_FILE);
  copyFileSync(join(folder, DATABASE_FILE), copy);
  const file = openFile(copy);
  for (const table of ["editions", "tables", "steps", "clocks"]) {
    const rows = file.prepare(`select * from ${table}`).all();
    if (rows.length > 0) await db.insertInto(table).values(rows).execute();
  }
  file.close();
  await db.destroy();
}

describe("on PostgreSQL", () => {
  testSqlStore(async () => {
    const url = await postgres.newDatabase();
    return () => open(url);
  });

  test("the first release's database opens whole, and two servers count its game for a club once", async () => {
    const url = await postgres.newDatabase();
    const folder = "fixtures/format-1";
    await loadFirstRelease(url, folder);
    const servers = [await serve({ databaseUrl: url }), await serve({ databaseUrl: url })];
    const { games } = JSON.parse(readFileSync(`${folder}/tables.json`, "utf8"));
    for (const { game, over } of games) {
      const { steps } = JSON.parse(readFileSync(`${folder}/${game}.json`, "utf8"));
      expect((await servers[0].request(`api/tables/${over.id}/replay`)).body.steps).toHaveLength(
        steps.length,
      );
    }
    const { body: club } = await servers[0].request("api/clubs", { name: "Friday" });
    const { id, seats } = await servers[1].createTable({ club: club.token });
    await servers[0].request(
      `api/tables/${id}/commands`,
      { type: "resign" },
      { authorization: seats[1].token },
    );
    const read = (server) => server.request(`api/clubs/${club.id}`, undefined, { authorization: club.token });
    for (const { body } of await Promise.all(servers.map(read))) {
      expect(body.members).toEqual([
        { name: "Ann", played: 1, wins: 1 },
        { name: "Ben", played: 1, wins: 0 },
      ]);
    }
  });

  test("many servers can start at once on an empty database", async () => {
    const url = await postgres.newDatabase();
    const stores = await Promise.all(range(8).map(() => open(url)));
    await Promise.all(stores.map((store) => store.keepEdition("tally", {}).then(() => store.close())));
    expect((await postgres.query(url, "select * from editions")).rows).toHaveLength(1);
  });

  test("a connection whose query has timed out is not used again", async () => {
    const url = await postgres.newDatabase();
    const store = await open(url);
    onTestFinished(() => store.close());
    const [{ pid }] = (await sql`select pg_backend_pid() as pid`.execute(store.database)).rows;
    process.kill(pid, "SIGSTOP");
    onTestFinished(() => void process.kill(pid, "SIGCONT"));
    await expect(store.requireReachable()).rejects.toThrow("database is away");
    for (const id of range(8).map(String)) expect(await store.find(id)).toBeNull();
  });

  test("a read-only database is called that, on opening and afterwards", async () => {
    const url = await postgres.newDatabase();
    const store = await open(url);
    onTestFinished(() => store.close());
    await postgres.query(
      url,
      `alter database ${url.split("/").at(-1)} set default_transaction_read_only = on`,
    );
    await expect(open(url)).rejects.toThrow(/Cannot use the PostgreSQL database.*read-only/);
    await expect(store.keepEdition("tally", {})).rejects.toThrow("the database is read-only");
  });

  test("a database that is not there is named, and its password is not", async () => {
    const url = postgres.urlOf("elsewhere").replace("@", ":hunter2@");
    const server = new Gamenight("--database-url", url);
    onTestFinished(() => server.dispose());
    await expect(server.start()).rejects.toThrow(
      /\(1\): error: .*"elsewhere" does not exist.*--database-url/,
    );
    expect(server.output).not.toContain("hunter2");
  });
});

test("of many servers that start at once on an empty SQLite folder, one runs and the others name it", async () => {
  const first = new Gamenight();
  const servers = [first, ...range(3).map(() => new Gamenight("--data", first.folder))];
  onTestFinished(() => Promise.all(servers.toReversed().map((server) => server.dispose())));
  const starts = await Promise.allSettled(servers.map((server) => server.start()));
  const running = servers.filter((_, index) => starts[index].status === "fulfilled");
  expect(running).toHaveLength(1);
  const [{ address }] = running;
  expect((await fetch(`${address}healthz`)).status).toBe(200);
  for (const { reason } of starts.filter(({ status }) => status === "rejected")) {
    expect(reason.message).toContain(`already running at ${address}`);
  }
});

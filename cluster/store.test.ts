import { sql } from "kysely";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { range } from "../src/engine/lists.ts";
import { openPostgres } from "../src/store/postgres.ts";
import { testSqlStore } from "../src/store/store.testkit.ts";
import { Gamenight, Postgres } from "./processes.testkit.ts";

const postgres = new Postgres();
beforeAll(() => postgres.start());
afterAll(() => postgres.dispose());

const open = (url) => openPostgres(url, () => undefined);

describe("on PostgreSQL", () => {
  testSqlStore(async () => {
    const url = await postgres.newDatabase();
    return () => open(url);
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

import { join } from "node:path";
import { expect, test } from "vitest";
import { backUp } from "../store/backup.ts";
import { DATABASE_FILE, openFile } from "../store/sqlite-file.ts";
import { scratchFolder, serve } from "./server.testkit.ts";

/** Two tables with a move at each, on a server that has since stopped. */
async function savedTables() {
  const data = scratchFolder();
  const server = await serve({ data });
  const tables = [await server.createTable(), await server.createTable()];
  for (const table of tables) await server.move(table);
  await server.close();
  const edit = (statement, ...values) => {
    const file = openFile(join(data, DATABASE_FILE));
    file.prepare(statement).run(...values);
    file.close();
  };
  return { data, tables, edit };
}

test("metrics count tables, connections, moves and refusals", async () => {
  const server = await serve();
  const table = await server.createTable();
  await server.move(table);
  await (await server.join(table, null)).act({ type: "pass" });
  const names = ["tables", "connections", "move_seconds_count", 'refusals_total{kind="forbidden"}'];
  expect(await Promise.all(names.map((name) => server.metric(`gamenight_${name}`)))).toEqual([1, 3, 1, 1]);
  expect(await server.metric("process_resident_memory_bytes")).toBeGreaterThan(0);
});

test.each([
  ["is not JSON", "update steps set body = '{\"play\":' where table_id = ? and seq = 1"],
  ["has the wrong shape", `update steps set body = json_set(body, '$.room.seats', 2) where table_id = ?`],
  ["has lost its start", "delete from steps where table_id = ? and seq = 0"],
  ["has a gap", "update steps set seq = 5 where table_id = ? and seq = 1"],
  [
    "holds no game",
    `update steps set body = json_set(body, '$.play.snapshot', json('true'), '$.play.patch', json('[]')) where table_id = ?`,
  ],
])("a table whose log %s is called damaged, and the others play on", async (_fault, statement) => {
  const { data, tables, edit } = await savedTables();
  edit(statement, tables[0].id);
  const server = await serve({ data });
  expect(await server.request(`api/tables/${tables[0].id}`)).toEqual({
    status: 409,
    body: { message: expect.stringContaining("damaged") },
  });
  await expect(server.join(tables[0], 0)).rejects.toThrow("damaged");
  expect(await server.move(tables[1])).toEqual({ ok: true, seq: 2 });
});

test("tables are kept for good, unless the server is told how many days to keep them", async () => {
  const { data, tables, edit } = await savedTables();
  edit("update tables set created_at = 0");
  edit("update steps set stored_at = 0 where table_id = ?", tables[0].id);
  const statuses = (server) =>
    Promise.all(tables.map(async ({ id }) => (await server.request(`api/tables/${id}`)).status));
  const usual = await serve({ data });
  expect(await statuses(usual)).toEqual([200, 200]);
  await usual.close();
  const tidy = await serve({ data, keepDays: 30 });
  await expect.poll(() => statuses(tidy), { timeout: 60_000 }).toEqual([404, 200]);
});

test("a restored backup has the same links and moves, and a backup overwrites nothing", async () => {
  const data = scratchFolder();
  const server = await serve({ data });
  const table = await server.createTable();
  await server.move(table);
  const restored = scratchFolder();
  backUp(data, join(restored, DATABASE_FILE));
  await server.move(table);
  expect(() => backUp(data, join(restored, DATABASE_FILE))).toThrow("exists already");
  expect(() => backUp(data, join(restored, "no-folder", "copy.db"))).toThrow("Cannot back");
  expect(await (await serve({ data: restored })).move(table)).toEqual({ ok: true, seq: 2 });
});

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../server/server.testkit.ts";
import { backUp } from "./backup.ts";
import { DATABASE_FILE } from "./sqlite-file.ts";
import { SqliteWriter } from "./sqlite-writer.ts";
import { openSqlite } from "./sqlite.ts";
import { testStore } from "./store.testkit.ts";

testStore(() => {
  const folder = scratchFolder();
  return () => openSqlite(folder);
});

test("not a byte of a newer database is changed", async () => {
  const [source, folder] = [scratchFolder(), scratchFolder()];
  const store = await openSqlite(source);
  await store.database
    .insertInto("kysely_migration")
    .values({ name: "9999-later", timestamp: "2099" })
    .execute();
  await store.close();
  const file = join(folder, DATABASE_FILE);
  backUp(source, file);
  const before = readFileSync(file);
  await expect(openSqlite(folder)).rejects.toThrow("newer Gamenight");
  expect(readFileSync(file).equals(before)).toBe(true);
  expect(readdirSync(folder)).toEqual([DATABASE_FILE]);
});

test("a file that is not a database is named, and left as it is", async () => {
  const folder = scratchFolder();
  const file = join(folder, DATABASE_FILE);
  writeFileSync(file, "shopping list\n".repeat(100));
  await expect(openSqlite(folder)).rejects.toThrow(`${file} is damaged or not a database`);
  expect(readFileSync(file, "utf8")).toBe("shopping list\n".repeat(100));
});

test("a data folder that cannot be written is named", async () => {
  const file = join(scratchFolder(), "a-file");
  writeFileSync(file, "");
  await expect(openSqlite(join(file, "data"))).rejects.toThrow(`Cannot write to the data folder ${file}`);
});

test("a writer that cannot start is reported on opening, not at the first move", async () => {
  const broken = { write: () => Promise.reject(new Error("no thread")), close: () => Promise.resolve() };
  await expect(openSqlite(scratchFolder(), () => broken)).rejects.toThrow("(no thread)");
});

// No kill of the server can show this, as the system still writes out what it was given.
test("a commit waits for the disk", async () => {
  const folder = scratchFolder();
  await (await openSqlite(folder)).close();
  const file = new SqliteWriter(join(folder, DATABASE_FILE));
  const FULL = 2;
  expect(file.write([{ sql: "PRAGMA synchronous", parameters: [] }]).rows).toEqual([{ synchronous: FULL }]);
  file.close();
});

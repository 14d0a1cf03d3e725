import { spawnSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../server/server.testkit.ts";
import { backUp } from "./backup.ts";
import { DATABASE_FILE } from "./sqlite-file.ts";
import { SqliteWriter } from "./sqlite-writer.ts";
import { openSqlite } from "./sqlite.ts";
import { testSqlStore } from "./store.testkit.ts";

testSqlStore(() => {
  const folder = scratchFolder();
  return () => openSqlite(folder);
});

const PAGE = 4096;

async function folderWithDatabase() {
  const folder = scratchFolder();
  await (await openSqlite(folder)).close();
  return folder;
}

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

test.each([0, 1, 100])("a database cut to %i bytes is neither opened nor backed up", async (bytes) => {
  const folder = await folderWithDatabase();
  const file = join(folder, DATABASE_FILE);
  writeFileSync(file, readFileSync(file).subarray(0, bytes));
  writeFileSync(`${file}-wal`, "the latest moves");
  await expect(openSqlite(folder)).rejects.toThrow(`${file} is empty or cut short`);
  expect(() => backUp(folder, join(folder, "copy.db"))).toThrow("is empty or cut short");
  expect(readFileSync(file)).toHaveLength(bytes);
  expect(readFileSync(`${file}-wal`, "utf8")).toBe("the latest moves");
});

test("a read-only database is named on opening", async () => {
  const folder = await folderWithDatabase();
  const file = join(folder, DATABASE_FILE);
  for (const name of ["", ...readdirSync(folder)]) chmodSync(join(folder, name), 0o777);
  chmodSync(file, 0o444);
  // Root may write anything, so the process gives that up.
  const script = `
    const { openSqlite } = await import("./src/store/sqlite.ts");
    if (process.getuid?.() === 0) process.setuid(65534);
    await openSqlite(process.argv[1]).catch(({ message }) => console.log(message));
    process.exit();`;
  const { stdout } = spawnSync(process.execPath, [
    "--import=tsx",
    "--input-type=module",
    "-e",
    script,
    folder,
  ]);
  expect(String(stdout)).toContain(`${file} is read-only`);
});

test("a damaged page is not blamed on a full disk", async () => {
  const [source, folder] = [scratchFolder(), scratchFolder()];
  const first = await openSqlite(source);
  const id = await first.keepEdition("tally", { "notes.txt": "marked" });
  await first.close();
  const file = join(folder, DATABASE_FILE);
  backUp(source, file);
  const bytes = readFileSync(file);
  const page = Math.floor(bytes.indexOf("marked") / PAGE) * PAGE;
  writeFileSync(file, bytes.fill(0xff, page, page + PAGE));
  const store = await openSqlite(folder);
  await expect(store.edition(id)).rejects.toThrow("could not be read: the database is damaged");
  await expect(store.keepEdition("tally", {})).rejects.toMatchObject({
    message: expect.stringContaining("could not be saved: the database is damaged"),
    cause: { message: "database disk image is malformed" },
  });
  await store.close();
});

test("a backup that runs out of room leaves nothing behind", async () => {
  const [source, folder] = [scratchFolder(), scratchFolder()];
  const store = await openSqlite(source);
  await store.keepEdition("tally", { "notes.txt": "x".repeat(4_000_000) });
  await store.close();
  const command = 'ulimit -f 1000; exec "$0" dist/cli.js backup "$1" --data "$2"';
  const { stderr } = spawnSync("sh", ["-c", command, process.execPath, join(folder, "copy.db"), source]);
  expect(String(stderr)).toContain("Cannot back");
  expect(readdirSync(folder)).toEqual([]);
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
  const folder = await folderWithDatabase();
  const file = new SqliteWriter(join(folder, DATABASE_FILE));
  const FULL = 2;
  expect(file.write([{ sql: "PRAGMA synchronous", parameters: [] }]).rows).toEqual([{ synchronous: FULL }]);
  expect(file.write([{ sql: "PRAGMA fullfsync", parameters: [] }]).rows).toEqual([{ fullfsync: 1 }]);
  file.close();
});

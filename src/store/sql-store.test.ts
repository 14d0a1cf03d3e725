import { writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../server/server.testkit.ts";
import { openSqlite } from "./sqlite.ts";

async function storeWith(ids, folder = scratchFolder()) {
  const store = await openSqlite(folder);
  onTestFinished(() => store.close());
  const editionId = await store.keepEdition("tally", { b: "2", a: "1" });
  for (const id of ids)
    await store.create({ id, game: "tally", editionId, key: "k", joinCode: id }, { seq: 0 });
  return store;
}

test("the same files are one edition", async () => {
  const store = await storeWith([]);
  const id = await store.keepEdition("tally", { a: "1", b: "2" });
  expect(await store.keepEdition("tally", { b: "2", a: "1" })).toBe(id);
  expect(await store.keepEdition("tally", { a: "1", b: "3" })).not.toBe(id);
  expect(await store.edition(id)).toEqual({ game: "tally", files: { a: "1", b: "2" } });
});

test("of two rows for one step, the first is kept", async () => {
  const store = await storeWith(["a"]);
  const rivals = ["first", "second"].map((notice) => store.append("a", { seq: 1, notice }));
  expect(await Promise.all(rivals)).toEqual([true, false]);
  expect(await store.rows("a", 0)).toEqual([{ seq: 1, notice: "first" }]);
});

test("a row that would leave a gap fails alone", async () => {
  const store = await storeWith(["a", "b"]);
  const results = await Promise.allSettled([store.append("a", { seq: 2 }), store.append("b", { seq: 1 })]);
  expect(results.map(({ status }) => status)).toEqual(["rejected", "fulfilled"]);
  expect([await store.rows("a", 0), await store.rows("b", 0)]).toEqual([[], [{ seq: 1 }]]);
});

test("marked play time only goes forward", async () => {
  const store = await storeWith(["a"]);
  for (const time of [500, 200]) await store.markPlayTime("a", time);
  expect((await store.find("a")).playTime).toBe(500);
});

test("a database from a newer Gamenight is refused", async () => {
  const folder = scratchFolder();
  await storeWith([], folder);
  const file = new Database(join(folder, "gamenight.db"));
  file.exec("INSERT INTO kysely_migration VALUES ('9999-later', '2099-01-01')");
  file.close();
  await expect(openSqlite(folder)).rejects.toThrow("newer Gamenight");
});

test("a data folder that cannot be written is named", async () => {
  const file = join(scratchFolder(), "a-file");
  writeFileSync(file, "");
  await expect(openSqlite(join(file, "data"))).rejects.toThrow(`Cannot write to the data folder ${file}`);
});

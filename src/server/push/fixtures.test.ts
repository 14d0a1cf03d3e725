import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { DATABASE_FILE } from "../../store/sqlite-file.ts";
import { openSqlite } from "../../store/sqlite.ts";
import { hashOf } from "../../table/tokens.ts";
import { scratchFolder } from "../server.testkit.ts";

const FOLDER = "fixtures/turn-notices-1";
const { id, key, awaited, seats } = JSON.parse(readFileSync(`${FOLDER}/tables.json`, "utf8"));

// Only the store is opened, since the mock that these subscriptions name is long gone.
test("subscriptions and VAPID keys in format 1 open, with the turn that had been told", async () => {
  const data = scratchFolder();
  copyFileSync(join(FOLDER, DATABASE_FILE), join(data, DATABASE_FILE));
  const store = await openSqlite(data);
  onTestFinished(() => store.close());
  const claim = (seat, turn) =>
    store.subscriptions.claim({ table: id, tokenHash: hashOf(seats[seat].token) }, turn);
  expect(await store.subscriptions.keys()).toEqual({ publicKey: key, privateKey: expect.any(String) });
  expect(await claim(awaited, 0)).toEqual([]);
  expect(await claim(awaited, 1)).toMatchObject([{ address: seats[awaited].subscription, madeAt: id }]);
  expect(await claim(1 - awaited, 0)).toMatchObject([{ address: seats[1 - awaited].subscription }]);
});

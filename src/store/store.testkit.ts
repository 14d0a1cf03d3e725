import { expect, onTestFinished, test, vi } from "vitest";
import { testClubRetention, testClubStore } from "../clubs/store.testkit.ts";
import { range } from "../engine/lists.ts";
import { testSubscriptions } from "./subscriptions.testkit.ts";

const step = (seq, rest) => ({ seq, stamp: 100 + seq, ...rest });

function storeMaker(prepare) {
  return async (ids) => {
    const connect = await prepare();
    const open = async () => {
      const store = await connect();
      onTestFinished(() => store.close?.());
      return store;
    };
    const store = await open();
    const editionId = await store.keepEdition("tally", { b: "2", a: "1" });
    const createTable = (id) =>
      store.create({ id, game: "tally", editionId, key: "k", joinCode: id }, step(0));
    for (const id of ids) await createTable(id);
    return Object.assign(store, {
      open,
      createTable,
      next: (id, seq, rest) => store.append(id, step(seq, rest), 99 + seq),
    });
  };
}

/** What any store must do. `prepare` makes an empty one, and answers how to connect to it. */
export function testStore(prepare) {
  const storeWith = storeMaker(prepare);
  testClubStore(storeWith);

  test("the same files are one edition", async () => {
    const store = await storeWith([]);
    const id = await store.keepEdition("tally", { a: "1", b: "2" });
    expect(await store.keepEdition("tally", { b: "2", a: "1" })).toBe(id);
    expect(await store.keepEdition("tally", { a: "1", b: "3" })).not.toBe(id);
    expect(await store.edition(id)).toEqual({ game: "tally", files: { a: "1", b: "2" } });
  });

  test("a table is created once, and found by its id or its code", async () => {
    const store = await storeWith(["a"]);
    await store.next("a", 1);
    await store.createTable("a");
    expect(await store.rows("a", -1)).toEqual([step(0), step(1)]);
    expect(await store.find("a")).toMatchObject({ header: { id: "a", key: "k" }, playTime: 0 });
    expect([await store.findByCode("a"), await store.findByCode("b"), await store.find("b")]).toEqual([
      "a",
      null,
      null,
    ]);
  });

  test("of two servers' rows for one step, one is kept, in whatever order they come", async () => {
    const ids = range(40).map(String);
    const store = await storeWith(ids);
    const rival = await store.open();
    const [ours, theirs] = await Promise.all([
      Promise.all(ids.map((id) => store.next(id, 1))),
      Promise.all(ids.toReversed().map((id) => rival.append(id, { seq: 1, stamp: -7 }, 100))),
    ]);
    expect(theirs.toReversed()).toEqual(ours.map((isStored) => !isStored));
    const stamps = await Promise.all(ids.map((id) => store.lastStamp(id)));
    expect(stamps).toEqual(ours.map((isStored) => (isStored ? 101 : -7)));
  });

  test("a row that would leave a gap, follows another history or has no table is turned down alone", async () => {
    const store = await storeWith(["a", "b", "c"]);
    const rows = [
      store.next("a", 2),
      store.append("b", step(1), 5),
      store.next("gone", 1),
      store.next("c", 1),
    ];
    expect(await Promise.all(rows)).toEqual([false, false, false, true]);
    expect(await Promise.all(["a", "b", "c"].map((id) => store.rows(id, 0)))).toEqual([[], [], [step(1)]]);
  });

  test("rows can be read a few at a time", async () => {
    const store = await storeWith(["a"]);
    for (const seq of [1, 2, 3]) await store.next("a", seq);
    expect(await store.rows("a", 0, 2)).toEqual([step(1), step(2)]);
  });

  test("any text is kept exactly", async () => {
    const store = await storeWith(["a"]);
    const text = '\u0000\ud800\'; -- \\u0000 "مريم" 👩‍👩‍👧‍👦';
    await store.next("a", 1, { notice: text, actionId: text });
    expect(await store.rows("a", 0)).toEqual([step(1, { notice: text, actionId: text })]);
    expect([await store.stepOfAction("a", text), await store.stepOfAction("a", "other")]).toEqual([1, null]);
  });

  test("the last checkpoint is found", async () => {
    const store = await storeWith(["a", "b"]);
    for (const seq of [1, 2, 3]) await store.next("a", seq, seq < 3 && { checkpoint: {} });
    expect([await store.lastCheckpoint("a"), await store.lastCheckpoint("b")]).toEqual([2, 0]);
  });

  test("marked play time only goes forward", async () => {
    const store = await storeWith(["a"]);
    await Promise.all([
      store.markPlayTime("a", 500),
      store.markPlayTime("a", 400),
      store.markPlayTime("gone", 1),
    ]);
    await store.markPlayTime("a", 200);
    expect((await store.find("a")).playTime).toBe(500);
  });

  test("a review is kept by its version, and goes with its table", async () => {
    const store = await storeWith(["a"]);
    await store.keepReview("a", 1, "first");
    await store.keepReview("gone", 1, "none");
    expect([await store.review("a", 1), await store.review("a", 2)]).toEqual(["first", null]);
    await store.keepReview("a", 2, "second");
    expect([await store.review("a", 1), await store.review("a", 2)]).toEqual([null, "second"]);
    await store.delete("a");
    expect([await store.review("a", 2), await store.review("gone", 1)]).toEqual([null, null]);
  });

  test("a deleted table leaves nothing behind", async () => {
    const store = await storeWith(["a", "b"]);
    await Promise.all([store.next("a", 1), store.markPlayTime("a", 5)]);
    await store.delete("a");
    expect([await store.find("a"), await store.rows("a", -1), await store.lastStamp("a")]).toEqual([
      null,
      [],
      null,
    ]);
    expect(await store.lastStamp("b")).toBe(100);
  });
}

/** All that, and what only a server's stores do. */
export function testSqlStore(prepare) {
  const storeWith = storeMaker(prepare);
  testStore(prepare);
  testSubscriptions(storeWith);
  testClubRetention(storeWith);

  test("an old table is deleted by its last step, not by its first", async () => {
    const store = await storeWith(["idle", "busy"]);
    const cutOff = Date.now() + 1000;
    vi.setSystemTime(cutOff + 1000);
    onTestFinished(() => void vi.useRealTimers());
    await store.next("busy", 1);
    expect(await store.deleteIdleSince(cutOff)).toEqual(["idle"]);
    expect(await store.rows("busy", -1)).toHaveLength(2);
  });

  test("a database from a newer Gamenight is refused", async () => {
    const store = await storeWith([]);
    await store.database
      .insertInto("kysely_migration")
      .values({ name: "9999-later", timestamp: "2099" })
      .execute();
    await expect(store.open()).rejects.toThrow("newer Gamenight");
  });
}

import { openDB } from "idb";
import { describe, expect, test } from "vitest";
import { testStore } from "../store/store.testkit.ts";
import { FallbackStore } from "./fallback-store.ts";
import { IndexedDbStore } from "./indexed-db-store.ts";
import { clearBrowser } from "./local-transport.testkit.ts";
import { MemoryStore } from "./memory-store.ts";

const step = (seq, stamp = 100 + seq) => ({ seq, stamp });

describe("on IndexedDB", () => {
  testStore(() => {
    clearBrowser();
    return () => IndexedDbStore.open("test");
  });

  test("a database of version 1 keeps its tables, and gains clubs", async () => {
    clearBrowser();
    const old = await openDB("test", 1, {
      upgrade(database) {
        database.createObjectStore("editions");
        database.createObjectStore("tables", { keyPath: "header.id" });
        database.createObjectStore("rows", { keyPath: ["table", "seq"] });
      },
    });
    await old.add("tables", { header: { id: "a" }, playTime: 7, createdAt: 1 });
    await old.add("rows", { table: "a", ...step(0), body: "{}" });
    old.close();
    const store = await IndexedDbStore.open("test");
    expect(await store.find("a")).toEqual({ header: { id: "a" }, playTime: 7 });
    expect([await store.rows("a", -1), await store.clubs.all()]).toEqual([[step(0)], []]);
  });

  test("a database from a newer Gamenight is not opened, and an open one lets it upgrade", async () => {
    clearBrowser();
    const store = await IndexedDbStore.open("test");
    (await openDB("test", 999)).close();
    await expect(IndexedDbStore.open("test")).rejects.toMatchObject({ name: "VersionError" });
    await expect(store.find("a")).rejects.toMatchObject({ kind: "unavailable" });
  });
});

describe("in memory", () => {
  testStore(() => {
    const store = new MemoryStore();
    return () => store;
  });
});

describe("when the disk is full", () => {
  async function fullAfterOneStep() {
    const disk = new MemoryStore();
    const state = { isFull: false, reports: [] };
    const filling = Object.create(disk);
    for (const write of ["keepEdition", "create", "append", "markPlayTime"]) {
      filling[write] = (...given) =>
        state.isFull ? Promise.reject(new Error("Full")) : disk[write](...given);
    }
    const store = new FallbackStore(filling, (hasUnsaved) => state.reports.push(hasUnsaved));
    await store.create({ id: "a" }, step(0));
    state.isFull = true;
    return { disk, store, state };
  }

  test("play goes on in memory, and is saved once there is room", async () => {
    const { disk, store, state } = await fullAfterOneStep();
    const edition = await store.keepEdition("tally", { a: "1" });
    await store.create({ id: "b" }, step(0));
    expect(await store.append("a", step(1), 100)).toBe(true);
    expect([await store.lastStamp("a"), await disk.lastStamp("a")]).toEqual([101, 100]);
    expect((await store.tableIds()).sort()).toEqual(["a", "b"]);
    expect(state.reports).toEqual([true]);

    state.isFull = false;
    await store.append("a", step(2), 101);
    expect(await disk.rows("a", -1)).toEqual([step(0), step(1), step(2)]);
    expect([await disk.lastStamp("b"), (await disk.edition(edition)).game]).toEqual([100, "tally"]);
    expect(state.reports).toEqual([true, false]);
  });

  test("steps that another tab has saved win over those in memory", async () => {
    const { disk, store, state } = await fullAfterOneStep();
    await store.append("a", step(1), 100);
    await disk.append("a", step(1, 7), 100);
    state.isFull = false;
    await store.markPlayTime("a", 1);
    expect(await store.rows("a", -1)).toEqual([step(0), step(1, 7)]);
  });
});

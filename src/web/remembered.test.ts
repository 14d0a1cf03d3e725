import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FakeStorage } from "../widgets/storage.testkit.ts";
import { forgetTable, forgetToken, recallTable, recallTables, rememberTable } from "./remembered.ts";

beforeEach(() => {
  vi.useFakeTimers({ now: 1000 });
  vi.stubGlobal("localStorage", new FakeStorage());
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const listed = () => recallTables().map(({ id }) => id);

test("the seats of two tabs are both remembered", () => {
  rememberTable("a", ["s-ann"], [0]);
  rememberTable("a", ["s-ben"], [1]);
  expect(recallTable("a")).toMatchObject({ tokens: ["s-ann", "s-ben"], seats: [0, 1] });
});

test("a tab that holds every token replaces the seat numbers, which a lobby can change", () => {
  rememberTable("a", ["s-ann"], [2]);
  rememberTable("a", ["s-ann"], [1]);
  expect(recallTable("a").seats).toEqual([1]);
});

test("tables are listed by the latest visit, and keep the time of the first", () => {
  for (const id of ["a", "b", "c", "b"]) {
    rememberTable(id, ["s-ann"], [0]);
    vi.advanceTimersByTime(1000);
  }
  expect(listed()).toEqual(["b", "c", "a"]);
  expect(recallTable("b")).toMatchObject({ joinedAt: 2000, seenAt: 4000 });
});

test("the seats are forgotten with the last seat's token, and the table with the last token", () => {
  rememberTable("a", ["h-host", "s-ann"], [0]);
  forgetToken("a", "s-ann");
  expect(recallTable("a")).toMatchObject({ tokens: ["h-host"], seats: [] });
  forgetToken("a", "h-host");
  expect(listed()).toEqual([]);
});

test("forgetting one table leaves the others", () => {
  rememberTable("a", ["s-ann"], [0]);
  rememberTable("b", ["s-ann"], [0]);
  forgetTable("a");
  expect(listed()).toEqual(["b"]);
});

test("an entry with no summary or joining time is read, and a damaged one is passed over", () => {
  localStorage.setItem("gamenight.1.table.a", '{"id":"a","tokens":["s-ann"],"seats":[0],"seenAt":1}');
  localStorage.setItem("gamenight.1.table.b", '{"id":"b","tokens":7}');
  localStorage.setItem("gamenight.1.table.c", "{");
  expect(listed()).toEqual(["a"]);
});

test("where storage is blocked, nothing is remembered and nothing fails", () => {
  vi.stubGlobal("localStorage", undefined);
  rememberTable("a", ["s-ann"], [0]);
  expect(listed()).toEqual([]);
});

import { expect, test } from "vitest";

const club = (id, revision = 0, rest = {}) => ({
  format: 1,
  id,
  revision,
  name: "Friday\u0000'; --",
  tokenHash: `hash of ${id}`,
  members: [{ id: 0, name: "Ann", portrait: "fox", keyHashes: ["k"], mergedIds: [3] }],
  nextMemberId: 4,
  heard: ["Hello, {name}."],
  ...rest,
});

const unfinished = (table) => ({ table, addedAt: 1_798_000_000_000, result: null });

const finished = (table, winners = [0]) => ({
  ...unfinished(table),
  result: {
    format: 1,
    table,
    game: "tally",
    box: null,
    finishedAt: 1_798_000_060_000,
    playTime: 60_000,
    seats: [
      { kind: "member", member: 0 },
      { kind: "bot", name: "Cog", level: "easy" },
    ],
    winners,
    marks: ["bots"],
  },
});

/** What any store of clubs must do. `storeWith` answers a store that has tables with the given ids. */
export function testClubStore(storeWith) {
  async function withClubs(tables = []) {
    const store = await storeWith(tables);
    for (const id of ["a", "b"]) await store.clubs.create(club(id));
    return store;
  }

  test("a club is created once, and found by its id or its token's hash", async () => {
    const { clubs } = await withClubs();
    await clubs.create(club("a", 0, { name: "Other" }));
    expect([await clubs.find("a"), await clubs.findByToken("hash of b")]).toEqual([club("a"), club("b")]);
    expect([await clubs.find("c"), await clubs.findByToken("a")]).toEqual([null, null]);
  });

  test("of two changes to one revision of a club, one is stored", async () => {
    const store = await withClubs();
    const changes = ["x", "y"].map((tokenHash) => club("a", 1, { tokenHash }));
    const writers = [store, await store.open()];
    const answers = await Promise.all(writers.map(({ clubs }, index) => clubs.replace(changes[index])));
    expect(answers.toSorted()).toEqual([false, true]);
    const winner = changes[answers.indexOf(true)];
    expect(await store.clubs.findByToken(winner.tokenHash)).toEqual(winner);
    expect(await store.clubs.findByToken("hash of a")).toBeNull();
    expect(await store.clubs.replace(club("c", 1))).toBe(false);
  });

  test("a table is one game of one club, and its first result stands", async () => {
    const store = await withClubs();
    const { clubs } = store;
    await clubs.keepGame("a", unfinished("t"));
    await clubs.keepGame("b", finished("t"));
    expect(await clubs.games("a")).toEqual([unfinished("t")]);
    const writers = [store, await store.open()];
    await Promise.all(writers.map((writer) => writer.clubs.keepGame("a", finished("t"))));
    await clubs.keepGame("a", finished("t", [1]));
    await clubs.keepGame("a", unfinished("t"));
    expect([await clubs.games("a"), await clubs.games("b")]).toEqual([[finished("t")], []]);
  });

  test("only a game with no result can be dropped", async () => {
    const { clubs } = await withClubs();
    await clubs.keepGame("a", finished("t"));
    await clubs.keepGame("a", unfinished("u"));
    for (const table of ["t", "u"]) await clubs.dropUnfinished(table);
    expect(await clubs.games("a")).toEqual([finished("t")]);
  });

  test("a result outlasts its table, and goes with its club", async () => {
    const store = await withClubs(["t", "u"]);
    const { clubs } = store;
    await clubs.keepGame("a", finished("t"));
    await clubs.keepGame("b", finished("u"));
    await store.delete("t");
    await clubs.delete("b");
    await clubs.keepGame("b", finished("v"));
    expect([await clubs.games("a"), await clubs.games("b")]).toEqual([[finished("t")], []]);
    expect([await clubs.find("b"), await store.lastStamp("u")]).toEqual([null, 100]);
  });

  test("a hint is noted for as long as its table lasts", async () => {
    const store = await withClubs(["t", "u"]);
    const { clubs } = store;
    await clubs.markHinted("t");
    await clubs.markHinted("t");
    expect([await clubs.wasHinted("t"), await clubs.wasHinted("u")]).toEqual([true, false]);
    await store.delete("t");
    expect(await clubs.wasHinted("t")).toBe(false);
  });
}

/** What a store that deletes old tables must do besides. */
export function testClubRetention(storeWith) {
  test("a club's tables are not deleted for their age, unless they are dropped or the club is gone", async () => {
    const store = await storeWith(["over", "unfinished", "other"]);
    const later = Date.now() + 1000;
    await store.clubs.create(club("a"));
    await store.clubs.keepGame("a", finished("over"));
    await store.clubs.keepGame("a", unfinished("unfinished"));
    expect(await store.deleteIdleSince(later)).toEqual(["other"]);
    expect(await store.clubs.unfinishedIdleSince(0)).toEqual([]);
    expect(await store.clubs.unfinishedIdleSince(later)).toEqual(["unfinished"]);
    await store.clubs.dropUnfinished("unfinished");
    expect(await store.deleteIdleSince(later)).toEqual(["unfinished"]);
    await store.clubs.delete("a");
    expect(await store.deleteIdleSince(later)).toEqual(["over"]);
  });
}

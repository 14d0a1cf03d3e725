import { expect, test } from "vitest";
import { Refusal } from "../engine/refusal.ts";
import { sync } from "./moves.ts";
import { openClub } from "./table.testkit.ts";
import { sharedToken } from "./tokens.ts";

test("an action is stored before anyone hears of it", async () => {
  const club = await openClub();
  const { guests } = await club.lay();
  const append = club.store.append.bind(club.store);
  let heardFirst;
  club.store.append = async (...given) => {
    const isStored = await append(...given);
    heardFirst = guests[1].events;
    return isStored;
  };
  expect(await guests[0].act("add")).toBe(1);
  expect(heardFirst).toEqual([]);
  expect(guests[1].frame).toMatchObject({ seq: 1, since: 0, view: { scores: [1, 0] } });
});

test("a move that cannot be stored is refused, and play goes on afterwards", async () => {
  const club = await openClub();
  const [ann] = (await club.lay()).guests;
  club.store.append = () => Promise.reject(new Refusal("That could not be saved.", "unavailable"));
  await expect(ann.act("add", { id: "same" })).rejects.toThrow("could not be saved");
  expect(ann.frame.seq).toBe(0);
  delete club.store.append;
  expect(await ann.act("add", { id: "same" })).toBe(1);
});

test("a repeated id gets its first answer, also after a restart", async () => {
  const club = await openClub();
  const { id, tokens, guests } = await club.lay();
  const twice = [guests[0].act("add", { id: "a" }), guests[0].act("add", { id: "a" })];
  expect(await Promise.all(twice)).toEqual([1, 1]);
  await expect(guests[1].act("add", { id: "early" })).rejects.toThrow("not your turn");
  await guests[0].act("pass");
  await expect(guests[1].act("add", { id: "early" })).rejects.toThrow("not your turn");
  const again = await (await openClub(club)).join(id, tokens[0]);
  expect(await again.act("add", { id: "a" })).toBe(1);
  expect(again.frame.view.scores).toEqual([1, 0]);
});

test("an action is stale after its seat's own action or an undo, but not after another seat's", async () => {
  const [ann, ben] = (await (await openClub()).lay()).guests;
  await ben.act("wave");
  await ann.act("add", { seq: 0 });
  await expect(ann.act("add", { seq: 0 })).rejects.toThrow("stale");
  await ann.command("undo");
  await expect(ben.act("wave", { seq: 2 })).rejects.toThrow("stale");
  await expect(ben.act("wave", { seq: 9 })).rejects.toThrow("has not reached step 9");
  expect(ben.frame.view.scores).toEqual([0, 0]);
});

test("an undo that names its step counts once, however often it is sent", async () => {
  const [ann] = (await (await openClub()).lay()).guests;
  await ann.act("add");
  const seq = await ann.act("add");
  await ann.command("undo", { seq });
  await expect(ann.command("undo", { seq })).rejects.toThrow("stale");
  expect(ann.frame.view.scores).toEqual([1, 0]);
});

test("a spectator, the screen and the host can never act", async () => {
  const club = await openClub();
  const { id, table, host } = await club.lay();
  for (const guest of [await club.join(id), await club.join(id, sharedToken(table.room, "screen")), host]) {
    expect(guest.frame).toMatchObject({ seat: null, actions: [], view: { secret: null } });
    await expect(guest.act("add")).rejects.toThrow("cannot act");
  }
});

test("the server that loses the race for a step catches up, and decides again", async () => {
  const club = await openClub();
  const { id, tokens, guests } = await club.lay();
  const elsewhere = await (await openClub(club)).join(id, tokens[1]);
  expect(await Promise.all([guests[0].act("add"), elsewhere.act("wave")])).toEqual([1, 2]);
  expect(elsewhere.events.map(({ what }) => what)).toEqual(["add", "wave"]);
});

test("a sync brings the missed steps, and nothing when none were missed", async () => {
  const { table, guests } = await (await openClub()).lay();
  for (const type of ["add", "add", "pass"]) await guests[0].act(type);
  await sync(table, guests[1], 1);
  expect(guests[1].frame).toMatchObject({ seq: 3, since: 1, events: [{ what: "add" }, { what: "pass" }] });
  const { length } = guests[1].frames;
  await sync(table, guests[1], 3);
  expect(guests[1].frames).toHaveLength(length);
});

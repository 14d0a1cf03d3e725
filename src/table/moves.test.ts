import { expect, test } from "vitest";
import { Refusal } from "../engine/refusal.ts";
import { testServer } from "./table.testkit.ts";
import { sharedToken } from "./tokens.ts";

test("an action is stored before anyone hears of it", async () => {
  const server = await testServer();
  const { players } = await server.createTable();
  const append = server.store.append.bind(server.store);
  let heardFirst;
  server.store.append = async (...given) => {
    const isStored = await append(...given);
    heardFirst = players[1].events;
    return isStored;
  };
  expect(await players[0].act("add")).toBe(1);
  expect(heardFirst).toEqual([]);
  expect(players[1].frame).toMatchObject({ seq: 1, since: 0, view: { scores: [1, 0] } });
});

test("a move that cannot be stored is refused, and play goes on afterwards", async () => {
  const server = await testServer();
  const [ann] = (await server.createTable()).players;
  server.store.append = () => Promise.reject(new Refusal("That could not be saved.", "unavailable"));
  await expect(ann.act("add", { id: "same" })).rejects.toThrow("could not be saved");
  expect(ann.frame.seq).toBe(0);
  delete server.store.append;
  expect(await ann.act("add", { id: "same" })).toBe(1);
});

test("a repeated id gets its first answer, also after a restart", async () => {
  const server = await testServer();
  const { id, tokens, players } = await server.createTable();
  const twice = [players[0].act("add", { id: "a" }), players[0].act("add", { id: "a" })];
  expect(await Promise.all(twice)).toEqual([1, 1]);
  await expect(players[1].act("add", { id: "early" })).rejects.toThrow("not your turn");
  await players[0].act("pass");
  await expect(players[1].act("add", { id: "early" })).rejects.toThrow("not your turn");
  const again = await (await testServer(server)).join(id, tokens[0]);
  expect(await again.act("add", { id: "a" })).toBe(1);
  expect(again.frame.view.scores).toEqual([1, 0]);
});

test("an action is stale after its seat's own action or an undo, but not after another seat's", async () => {
  const [ann, ben] = (await (await testServer()).createTable()).players;
  await ben.act("wave");
  await ann.act("add", { seq: 0 });
  await expect(ann.act("add", { seq: 0 })).rejects.toThrow("stale");
  await ann.command("undo");
  await expect(ben.act("wave", { seq: 2 })).rejects.toThrow("stale");
  await expect(ben.act("wave", { seq: 9 })).rejects.toThrow("has not reached step 9");
  expect(ben.frame.view.scores).toEqual([0, 0]);
});

test("an undo that names its step counts once, however often it is sent", async () => {
  const [ann] = (await (await testServer()).createTable()).players;
  await ann.act("add");
  const seq = await ann.act("add");
  await ann.command("undo", { seq });
  await ann.command("undo", { seq });
  expect(ann.frame.view.scores).toEqual([1, 0]);
});

test("a spectator, the screen and the host can never act", async () => {
  const server = await testServer();
  const { id, table, host } = await server.createTable();
  for (const client of [
    await server.join(id),
    await server.join(id, sharedToken(table.log.config, "screen")),
    host,
  ]) {
    expect(client.frame).toMatchObject({ seat: null, actions: [], view: { secret: null } });
    await expect(client.act("add")).rejects.toThrow("cannot act");
  }
});

test("the server that loses the race for a step catches up, and decides again", async () => {
  const server = await testServer();
  const { id, tokens, players } = await server.createTable();
  const elsewhere = await (await testServer(server)).join(id, tokens[1]);
  expect(await Promise.all([players[0].act("add"), elsewhere.act("wave")])).toEqual([1, 2]);
  expect(elsewhere.events.map(({ what }) => what)).toEqual(["add", "wave"]);
});

test("a sync brings the missed steps, and nothing when none were missed", async () => {
  const { players } = await (await testServer()).createTable();
  for (const type of ["add", "add", "pass"]) await players[0].act(type);
  await players[1].sync(1);
  expect(players[1].frame).toMatchObject({ seq: 3, since: 1, events: [{ what: "add" }, { what: "pass" }] });
  const { length } = players[1].frames;
  await players[1].sync(3);
  expect(players[1].frames).toHaveLength(length);
});

import { expect, test, vi } from "vitest";
import { range } from "../engine/lists.ts";
import { tally } from "../engine/tally.testkit.ts";
import { testServer } from "./table.testkit.ts";
import { tableRecord } from "../service/records.ts";

test("a long game reopens from its last checkpoint, and its moves can still be undone", async () => {
  const server = await testServer();
  const { id, tokens, players } = await server.createTable();
  for (const type of [...range(110).map(() => "peek"), "add", "add"]) await players[0].act(type);
  expect((await server.store.rows(id, 0)).filter(({ checkpoint }) => checkpoint)).toHaveLength(2);
  const back = await (await testServer(server)).join(id, tokens[0]);
  expect(back.frame.view).toEqual(players[0].frame.view);
  await back.command("undo");
  expect(back.frame.view.scores).toEqual([1, 0]);
});

test("a run of moves that can all be undone gets checkpoints too, and the last 20 can be taken back", async () => {
  const server = await testServer();
  const { id, tokens, players } = await server.createTable();
  for (let waved = 0; waved < 205; waved++) await players[1].act("wave");
  expect(await server.store.lastCheckpoint(id)).toBe(200);
  const back = await (await testServer(server)).join(id, tokens[1]);
  for (let undone = 0; undone < 20; undone++) await back.command("undo");
  await expect(back.command("undo")).rejects.toThrow("Nothing to undo");
});

test("opening a saved game runs no rules", async () => {
  const server = await testServer();
  const { id, players } = await server.createTable();
  await players[0].act("add");
  await players[1].command("resign");
  const load = async (...given) => ({
    ...(await tally.load(...given)),
    setup: null,
    apply: null,
    check: null,
  });
  const updated = await testServer({ store: server.store, game: { ...tally, load } });
  const back = await updated.join(id);
  expect(back.frame.view.scores).toEqual([1, 0]);
  expect((await tableRecord(updated.service, id)).steps).toHaveLength(3);
});

test("an older table is migrated, and play resumes with a snapshot", async () => {
  const server = await testServer();
  const { id, tokens, players } = await server.createTable();
  await players[0].act("add");
  const migrate = {
    state: (state) => ({ ...state, scores: state.scores.map((score) => score + 5) }),
    event: (event) => ({ ...event, lifted: true }),
  };
  const game = { ...tally, stateVersion: 2, migrate };
  const back = await (await testServer({ store: server.store, game })).join(id, tokens[0]);
  expect(back.frame).toMatchObject({ view: { scores: [6, 5] }, events: [{ what: "add", lifted: true }] });
  await back.act("add");
  expect((await server.store.rows(id, 1))[0].play).toMatchObject({ snapshot: true, stateVersion: 2 });

  const later = await testServer({ store: server.store, game });
  const { frame, command } = await later.join(id, tokens[1]);
  expect(frame.view.scores).toEqual([7, 5]);
  await command("resign");
  const { steps } = await tableRecord(later.service, id);
  expect(steps.slice(1, -1).map(({ patch }) => patch[0].value)).toEqual([6, 7]);
  await expect((await testServer(server)).join(id)).rejects.toThrow("saved in format 2");
});

test("opening a table reads only the end of its log, and still knows what is stale or was sent before", async () => {
  const server = await testServer();
  const { id, tokens, table, players } = await server.createTable();
  await players[1].act("wave", { id: "early" });
  for (let moves = 0; moves < 400; moves++) await players[0].act("peek");
  const rows = vi.spyOn(server.store, "rows");
  const back = await (await testServer(server)).join(id, tokens[1]);
  expect((await rows.mock.results[0].value).length).toBeLessThan(150);
  expect(back.table.log.position).toEqual(table.log.position);
  expect(back.frame.events).toHaveLength(80);
  expect(await back.act("wave", { id: "early", seq: 0 })).toBe(1);
  await expect(back.act("wave", { seq: 0 })).rejects.toThrow("stale");
});

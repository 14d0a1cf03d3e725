import { expect, test, vi } from "vitest";
import { range } from "../engine/lists.ts";
import { tally } from "../engine/tally.testkit.ts";
import { openClub } from "./table.testkit.ts";
import { recordOf } from "../service/records.ts";

test("a long game reopens from its last checkpoint, and its moves can still be undone", async () => {
  const club = await openClub();
  const { id, tokens, guests } = await club.lay();
  for (const type of [...range(110).map(() => "peek"), "add", "add"]) await guests[0].act(type);
  expect((await club.store.rows(id, 0)).filter(({ checkpoint }) => checkpoint)).toHaveLength(2);
  const back = await (await openClub(club)).join(id, tokens[0]);
  expect(back.frame.view).toEqual(guests[0].frame.view);
  await back.command("undo");
  expect(back.frame.view.scores).toEqual([1, 0]);
});

test("a run of moves that can all be undone gets checkpoints too, and the last 20 can be taken back", async () => {
  const club = await openClub();
  const { id, tokens, guests } = await club.lay();
  for (let waved = 0; waved < 205; waved++) await guests[1].act("wave");
  expect(await club.store.lastCheckpoint(id)).toBe(200);
  const back = await (await openClub(club)).join(id, tokens[1]);
  for (let undone = 0; undone < 20; undone++) await back.command("undo");
  await expect(back.command("undo")).rejects.toThrow("Nothing to undo");
});

test("opening a saved game runs no rules", async () => {
  const club = await openClub();
  const { id, guests } = await club.lay();
  await guests[0].act("add");
  const load = async (...given) => ({
    ...(await tally.load(...given)),
    setup: null,
    apply: null,
    check: null,
  });
  const updated = await openClub({ store: club.store, game: { ...tally, load } });
  const back = await updated.join(id);
  expect(back.frame.view.scores).toEqual([1, 0]);
  expect((await recordOf(back.table, updated.ports)).steps).toHaveLength(2);
});

test("an older table is migrated, and play resumes with a snapshot", async () => {
  const club = await openClub();
  const { id, tokens, guests } = await club.lay();
  await guests[0].act("add");
  const migrate = {
    state: (state) => ({ ...state, scores: state.scores.map((score) => score + 5) }),
    event: (event) => ({ ...event, lifted: true }),
  };
  const game = { ...tally, stateVersion: 2, migrate };
  const back = await (await openClub({ store: club.store, game })).join(id, tokens[0]);
  expect(back.frame).toMatchObject({ view: { scores: [6, 5] }, events: [{ what: "add", lifted: true }] });
  await back.act("add");
  expect((await club.store.rows(id, 1))[0].play).toMatchObject({ snapshot: true, stateVersion: 2 });

  const later = await openClub({ store: club.store, game });
  const { table, frame } = await later.join(id);
  expect(frame.view.scores).toEqual([7, 5]);
  const { steps } = await recordOf(table, later.ports);
  expect(steps.slice(1).map(({ patch }) => patch[0].value)).toEqual([6, 7]);
  await expect((await openClub(club)).join(id)).rejects.toThrow("saved in format 2");
});

test("opening a table reads only the end of its log, and still knows what is stale or was sent before", async () => {
  const club = await openClub();
  const { id, tokens, table, guests } = await club.lay();
  await guests[1].act("wave", { id: "early" });
  for (let moves = 0; moves < 400; moves++) await guests[0].act("peek");
  const rows = vi.spyOn(club.store, "rows");
  const back = await (await openClub(club)).join(id, tokens[1]);
  expect((await rows.mock.results[0].value).length).toBeLessThan(150);
  expect(back.table.ledger.position).toEqual(table.ledger.position);
  expect(back.frame.events).toHaveLength(80);
  expect(await back.act("wave", { id: "early", seq: 0 })).toBe(1);
  await expect(back.act("wave", { seq: 0 })).rejects.toThrow("stale");
});

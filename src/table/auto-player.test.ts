import { expect, test } from "vitest";
import { CUE_EVERY } from "../engine/tally.testkit.ts";
import { testServer } from "./table.testkit.ts";

const RACE = { options: { race: true } };
const WITH_BOT = { seats: [{ name: "Ann" }, { bot: "medium" }] };
const cueTimes = ({ events }) => events.filter(({ type }) => type === "cue").map(({ at }) => at);

test("a bot waits until screens have shown the last step", async () => {
  const server = await testServer();
  const [ann] = (await server.createTable({ ...WITH_BOT, tempo: "brisk" })).players;
  await ann.act("pass");
  await server.time.pass(1000);
  expect(ann.frame.waitingOn).toEqual([1]);
  await server.time.pass(500);
  expect(ann.frame.waitingOn).toEqual([0]);
});

test("a bot that fails is reported, and its default move is made", async () => {
  const server = await testServer();
  const [ann] = (await server.createTable(WITH_BOT)).players;
  server.askBot = () => Promise.reject(new Error("lost in thought"));
  await ann.act("pass");
  await server.time.pass(0);
  expect(ann.events.map(({ what }) => what)).toEqual(["pass", "pass"]);
  expect(server.faults[0].message).toBe("lost in thought");
});

test("a turn timer makes the default move, and says so", async () => {
  const server = await testServer();
  const [ann] = (await server.createTable({ turnSeconds: 30 })).players;
  expect(ann.frame.deadlines).toEqual([{ seat: 0, at: 30_000 }]);
  await server.time.pass(29_999);
  expect(ann.frame.seq).toBe(0);
  await server.time.pass(1);
  expect(ann.frame).toMatchObject({
    waitingOn: [1],
    notices: [{ text: expect.stringContaining("for Ann") }],
  });
});

test("a turn timer goes on from where it stood after a restart", async () => {
  const server = await testServer();
  const { id, tokens } = await server.createTable({ turnSeconds: 30 });
  await server.time.pass(20_000);
  const ann = await (await testServer({ store: server.store })).join(id, tokens[0]);
  expect(ann.frame).toMatchObject({ clock: { now: 20_000 }, deadlines: [{ seat: 0, at: 30_000 }] });
});

test("against a wall clock, cues, bots and default moves each come at their time", async () => {
  const server = await testServer();
  const [ann] = (await server.createTable({ ...RACE, ...WITH_BOT })).players;
  await server.time.pass(30_000);
  expect(ann.frames.map(({ clock }) => clock.now)).toEqual([0, 10_000, 20_000, 25_000, 26_000, 30_000]);
});

test("the clock stands still with no player here, and no cues burst on a return", async () => {
  const server = await testServer();
  const { id, tokens, players } = await server.createTable(RACE);
  await server.time.pass(4000);
  for (const client of players) client.leave();
  await server.time.pass(10 * CUE_EVERY);
  const back = await server.join(id, tokens[0]);
  expect(back.frame.clock).toMatchObject({ now: 4000, running: true });
  await server.time.pass(CUE_EVERY);
  expect(cueTimes(back)).toEqual([CUE_EVERY]);
});

test("the clock survives a restart, to the second", async () => {
  const server = await testServer();
  const { id, tokens } = await server.createTable(RACE);
  await server.time.pass(17_500);
  const restarted = await testServer(server);
  const back = await restarted.join(id, tokens[0]);
  expect(back.frame.clock.now).toBe(17_000);
  await restarted.time.pass(3000);
  expect(cueTimes(back)).toEqual([CUE_EVERY, 2 * CUE_EVERY]);
});

test("a stopped table reopens when all are ready, after 3-2-1", async () => {
  const server = await testServer();
  const [ann, ben] = (await server.createTable({ ...RACE, tempo: "brisk" })).players;
  await server.time.pass(5000);
  await expect(ann.command("pause")).rejects.toThrow("no pause");
  await ann.command("stop");
  await server.time.pass(5 * CUE_EVERY);
  await expect(ann.act("add")).rejects.toThrow("The table is stopped.");
  await expect(ann.command("resume")).rejects.toThrow("Only the host");
  await ann.command("ready");
  expect(ben.frame.clock.running).toBe(false);
  await ben.command("ready");
  expect(ben.frame.clock).toEqual({ now: 2000, running: true, startsIn: 3000 });
});

test("a pause holds bots and timers", async () => {
  const server = await testServer();
  const [ann] = (await server.createTable({ ...WITH_BOT, tempo: "brisk" })).players;
  await ann.act("pass");
  await ann.command("pause");
  await server.time.pass(5000);
  expect(ann.frame.waitingOn).toEqual([1]);
  await ann.command("resume");
  await server.time.pass(0);
  expect(ann.frame.waitingOn).toEqual([0]);
});

test("an idle table leaves memory, and opens again as it was", async () => {
  const server = await testServer();
  const { id, table, tokens, players, host } = await server.createTable();
  await players[0].act("add");
  for (const client of [...players, host]) client.leave();
  await server.time.pass(62_000);
  const back = await server.join(id, tokens[0]);
  expect(back.table).not.toBe(table);
  expect(back.frame).toMatchObject({ view: { scores: [1, 0] }, canUndo: true });
});

test("a turn timer starts when screens have shown the last step", async () => {
  const [ann] = (await (await testServer()).createTable({ turnSeconds: 30, tempo: "brisk" })).players;
  await ann.act("pass");
  expect(ann.frame.deadlines).toEqual([{ seat: 1, at: 31_000 }]);
});

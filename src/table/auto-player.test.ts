import { expect, test } from "vitest";
import { CUE_EVERY } from "../engine/tally.testkit.ts";
import { openClub } from "./table.testkit.ts";

const RACE = { options: { race: true } };
const WITH_BOT = { seats: [{ name: "Ann" }, { bot: "medium" }] };
const cueTimes = ({ events }) => events.filter(({ type }) => type === "cue").map(({ at }) => at);

test("a bot waits until screens have shown the last step", async () => {
  const club = await openClub();
  const [ann] = (await club.lay({ ...WITH_BOT, tempo: "brisk" })).guests;
  await ann.act("pass");
  await club.time.pass(1000);
  expect(ann.frame.waitingOn).toEqual([1]);
  await club.time.pass(500);
  expect(ann.frame.waitingOn).toEqual([0]);
});

test("a bot that fails is reported, and its default move is made", async () => {
  const club = await openClub();
  const [ann] = (await club.lay(WITH_BOT)).guests;
  club.ports.think = () => Promise.reject(new Error("lost in thought"));
  await ann.act("pass");
  await club.time.pass(0);
  expect(ann.events.map(({ what }) => what)).toEqual(["pass", "pass"]);
  expect(club.faults[0].message).toBe("lost in thought");
});

test("a turn timer makes the default move, and says so", async () => {
  const club = await openClub();
  const [ann] = (await club.lay({ turnSeconds: 30 })).guests;
  expect(ann.frame.deadlines).toEqual([{ seat: 0, at: 30_000 }]);
  await club.time.pass(29_999);
  expect(ann.frame.seq).toBe(0);
  await club.time.pass(1);
  expect(ann.frame).toMatchObject({
    waitingOn: [1],
    notices: [{ text: expect.stringContaining("for Ann") }],
  });
});

test("a turn timer goes on from where it stood after a restart", async () => {
  const club = await openClub();
  const { id, tokens } = await club.lay({ turnSeconds: 30 });
  await club.time.pass(20_000);
  const ann = await (await openClub({ store: club.store })).join(id, tokens[0]);
  expect(ann.frame).toMatchObject({ clock: { now: 20_000 }, deadlines: [{ seat: 0, at: 30_000 }] });
});

test("against a wall clock, cues, bots and default moves each come at their time", async () => {
  const club = await openClub();
  const [ann] = (await club.lay({ ...RACE, ...WITH_BOT })).guests;
  await club.time.pass(30_000);
  expect(ann.frames.map(({ clock }) => clock.now)).toEqual([0, 10_000, 20_000, 25_000, 26_000, 30_000]);
});

test("the clock stands still with no player here, and no cues burst on a return", async () => {
  const club = await openClub();
  const { id, tokens, guests } = await club.lay(RACE);
  await club.time.pass(4000);
  for (const guest of guests) guest.leave();
  await club.time.pass(10 * CUE_EVERY);
  const back = await club.join(id, tokens[0]);
  expect(back.frame.clock).toMatchObject({ now: 4000, running: true });
  await club.time.pass(CUE_EVERY);
  expect(cueTimes(back)).toEqual([CUE_EVERY]);
});

test("the clock survives a restart, to the second", async () => {
  const club = await openClub();
  const { id, tokens } = await club.lay(RACE);
  await club.time.pass(17_500);
  const restarted = await openClub(club);
  const back = await restarted.join(id, tokens[0]);
  expect(back.frame.clock.now).toBe(17_000);
  await restarted.time.pass(3000);
  expect(cueTimes(back)).toEqual([CUE_EVERY, 2 * CUE_EVERY]);
});

test("a stopped table reopens when all are ready, after 3-2-1", async () => {
  const club = await openClub();
  const [ann, ben] = (await club.lay({ ...RACE, tempo: "brisk" })).guests;
  await club.time.pass(5000);
  await expect(ann.command("pause")).rejects.toThrow("no pause");
  await ann.command("stop");
  await club.time.pass(5 * CUE_EVERY);
  await expect(ann.act("add")).rejects.toThrow("The table is stopped.");
  await expect(ann.command("resume")).rejects.toThrow("Only the host");
  await ann.command("ready");
  expect(ben.frame.clock.running).toBe(false);
  await ben.command("ready");
  expect(ben.frame.clock).toEqual({ now: 2000, running: true, startsIn: 3000 });
});

test("a pause holds bots and timers", async () => {
  const club = await openClub();
  const [ann] = (await club.lay({ ...WITH_BOT, tempo: "brisk" })).guests;
  await ann.act("pass");
  await ann.command("pause");
  await club.time.pass(5000);
  expect(ann.frame.waitingOn).toEqual([1]);
  await ann.command("resume");
  await club.time.pass(0);
  expect(ann.frame.waitingOn).toEqual([0]);
});

test("an idle table leaves memory, and opens again as it was", async () => {
  const club = await openClub();
  const { id, table, tokens, guests, host } = await club.lay();
  await guests[0].act("add");
  for (const guest of [...guests, host]) guest.leave();
  await club.time.pass(62_000);
  const back = await club.join(id, tokens[0]);
  expect(back.table).not.toBe(table);
  expect(back.frame).toMatchObject({ view: { scores: [1, 0] }, canUndo: true });
});

test("a turn timer starts when screens have shown the last step", async () => {
  const [ann] = (await (await openClub()).lay({ turnSeconds: 30, tempo: "brisk" })).guests;
  await ann.act("pass");
  expect(ann.frame.deadlines).toEqual([{ seat: 1, at: 31_000 }]);
});

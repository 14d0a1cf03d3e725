import { expect, test } from "vitest";
import { CUE_EVERY } from "../engine/tally.testkit.ts";
import { twoServers } from "./two-servers.testkit.ts";

const RACE = { options: { race: true } };
const WITH_BOT = { seats: [{ name: "Ann" }, { bot: "medium" }] };
const cueTimes = ({ events }) => events.filter(({ type }) => type === "cue").map(({ at }) => at);

test("a step reaches the other server at once, or within a second if the message is lost", async () => {
  const { one, other, time, network } = await twoServers();
  const { id, players } = await one.createTable();
  const spectator = await other.join(id);
  await players[0].act("add");
  await time.pass(0);
  expect(spectator.frame.view.scores).toEqual([1, 0]);
  network.isUp = false;
  await players[0].act("add");
  await time.pass(1000);
  expect(spectator.frames.map(({ seq }) => seq)).toEqual([0, 1, 2]);
});

test("a server that has missed steps neither answers nor refuses from its old copy", async () => {
  const { one, other, network } = await twoServers();
  const { id, tokens, players } = await one.createTable();
  const ben = await other.join(id, tokens[1]);
  network.isUp = false;
  await players[0].act("pass");
  expect(await ben.act("add", { seq: 1 })).toBe(2);
  expect((await one.service.tables.open(id)).log.seq).toBe(2);
});

test("a bot cannot stand in for someone who is at another server", async () => {
  const { one, other } = await twoServers();
  const { id, host } = await one.createTable();
  const asked = (await other.join(id, host.token)).command("stand-in", { seat: 0 });
  await expect(asked).rejects.toThrow("Ann is here");
});

test("a server that joins late has the same clock, with no second countdown, and each cue comes once", async () => {
  const { one, other, time } = await twoServers();
  const { id, players } = await one.createTable({ ...RACE, tempo: "brisk" });
  await time.pass(7700);
  const screen = await other.join(id);
  expect(screen.frame.clock).toEqual({ now: 4700, running: true, startsIn: 0 });
  await time.pass(2 * CUE_EVERY);
  expect([cueTimes(screen), cueTimes(players[0])]).toEqual([
    [10_000, 20_000],
    [10_000, 20_000],
  ]);
  expect(screen.table.clock.now()).toBe(players[0].table.clock.now());
});

test("the clock stops soon after the server with all the players has died", async () => {
  const { one, other, time } = await twoServers();
  const { id } = await one.createTable(RACE);
  const screen = await other.join(id);
  await time.pass(1000);
  one.freeze();
  await time.pass(5 * CUE_EVERY);
  expect(screen.table.state()).toMatchObject({ presence: { seats: [] }, clock: { running: false } });
  expect(cueTimes(screen)).toEqual([]);
});

test("cues, default moves and bots outlive the server that armed them", async () => {
  const { one, other, time } = await twoServers();
  const { id, tokens } = await one.createTable({ ...RACE, ...WITH_BOT });
  const ann = await other.join(id, tokens[0]);
  await time.pass(24_000);
  one.freeze();
  await time.pass(6000);
  expect(ann.frames.map(({ clock }) => clock.now)).toEqual([0, 10_000, 20_000, 25_000, 26_000, 30_000]);
});

test("only the server that stored the last step asks a bot, unless it dies first", async () => {
  const { one, other, time } = await twoServers();
  const { id, players } = await one.createTable({ ...WITH_BOT, tempo: "brisk" });
  const screen = await other.join(id);
  await time.pass(5000);
  const { askBot } = other;
  let asked = 0;
  other.askBot = (...given) => {
    asked += Number(given[2].mustAct);
    return askBot(...given);
  };
  await players[0].act("pass");
  await time.pass(5000);
  expect([screen.frame.seq, asked]).toEqual([2, 0]);
  await players[0].act("pass");
  one.freeze();
  await time.pass(2500);
  expect([screen.frame.seq, asked]).toEqual([4, 1]);
});

test("a server that was frozen does not wake to a burst of cues", async () => {
  const { one, time } = await twoServers();
  const [ann] = (await one.createTable(RACE)).players;
  await time.pass(1000);
  one.freeze();
  await time.pass(10 * CUE_EVERY);
  one.thaw();
  await time.pass(0);
  expect(ann.table.clock.reading()).toMatchObject({ now: 4000, running: true });
  await time.pass(CUE_EVERY);
  expect(cueTimes(ann)).toEqual([CUE_EVERY]);
});

test("a server cannot write on top of a history that a restored database has lost", async () => {
  const { one, other, network } = await twoServers();
  const { id, tokens, players } = await one.createTable();
  network.isUp = false;
  await players[0].act("add");
  await one.store.database.deleteFrom("steps").where("seq", ">", 0).execute();
  await (await other.join(id, tokens[0])).act("peek");
  expect(await players[1].act("wave")).toBe(2);
  expect(players[0].frame).toMatchObject({ seq: 2, view: { scores: [0, 0] } });
});

test("a write whose answer was lost is not made twice", async () => {
  const { one } = await twoServers();
  const { host } = await one.createTable({ seats: [{}, {}] });
  const append = one.store.append.bind(one.store);
  one.store.append = (...given) => append(...given).then(() => append(...given));
  await host.command("claim", { name: "Ann" });
  expect(host.frame.table.seats.map(({ name }) => name)).toEqual(["Ann", null]);
});

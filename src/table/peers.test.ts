import { expect, test } from "vitest";
import { CUE_EVERY } from "../engine/tally.testkit.ts";
import { openClub, VirtualTime } from "./table.testkit.ts";

const RACE = { options: { race: true } };
const WITH_BOT = { seats: [{ name: "Ann" }, { bot: "medium" }] };
const cueTimes = ({ events }) => events.filter(({ type }) => type === "cue").map(({ at }) => at);

/** Two servers on one store and one virtual clock. A frozen one runs no timer and hears nothing. */
async function twoServers() {
  const network = { isUp: true };
  const listeners = new Set();
  const clubs = [];
  const time = new VirtualTime();
  for (const server of [0, 1]) {
    const others = (table) =>
      [...listeners].filter(
        (to) => network.isUp && to.table === table && to.server !== server && !clubs[to.server].putOff,
      );
    const relay = {
      listen(table, hear) {
        const listener = { server, table, hear };
        listeners.add(listener);
        return () => listeners.delete(listener);
      },
      async tell(table, bulletin) {
        for (const { hear } of others(table)) setImmediate(hear, { ...bulletin, server });
        return others(table).length;
      },
    };
    const after = (wait, task) => time.after(wait, () => (club.putOff ? club.putOff.push(task) : task()));
    const club = await openClub({ store: clubs[0]?.store, scheduler: { now: time.now, after }, relay });
    club.freeze = () => (club.putOff = []);
    club.thaw = () => {
      const overdue = club.putOff;
      club.putOff = null;
      for (const task of overdue) task();
    };
    clubs.push(club);
  }
  return { one: clubs[0], other: clubs[1], time, network };
}

test("a step reaches the other server at once, or within a second if the news is lost", async () => {
  const { one, other, time, network } = await twoServers();
  const { id, guests } = await one.lay();
  const watcher = await other.join(id);
  await guests[0].act("add");
  await time.pass(0);
  expect(watcher.frame.view.scores).toEqual([1, 0]);
  network.isUp = false;
  await guests[0].act("add");
  await time.pass(1000);
  expect(watcher.frames.map(({ seq }) => seq)).toEqual([0, 1, 2]);
});

test("a server that has missed steps neither answers nor refuses from its old copy", async () => {
  const { one, other, network } = await twoServers();
  const { id, tokens, guests } = await one.lay();
  const ben = await other.join(id, tokens[1]);
  network.isUp = false;
  await guests[0].act("pass");
  expect(await ben.act("add", { seq: 1 })).toBe(2);
  expect((await one.tables.open(id)).ledger.seq).toBe(2);
});

test("a bot cannot stand in for someone who is at another server", async () => {
  const { one, other } = await twoServers();
  const { id, host } = await one.lay();
  const asked = other.tables.command(await other.tables.open(id), host.tokenHash, {
    type: "stand-in",
    seat: 0,
  });
  await expect(asked).rejects.toThrow("Ann is here");
});

test("a server that joins late has the same clock, with no second countdown, and each cue comes once", async () => {
  const { one, other, time } = await twoServers();
  const { id, guests } = await one.lay({ ...RACE, tempo: "brisk" });
  await time.pass(7700);
  const screen = await other.join(id);
  expect(screen.frame.clock).toEqual({ now: 4700, running: true, startsIn: 0 });
  await time.pass(2 * CUE_EVERY);
  expect([cueTimes(screen), cueTimes(guests[0])]).toEqual([
    [10_000, 20_000],
    [10_000, 20_000],
  ]);
  expect(screen.table.clock.now()).toBe(guests[0].table.clock.now());
});

test("the clock stops soon after the server with all the players has died", async () => {
  const { one, other, time } = await twoServers();
  const { id } = await one.lay(RACE);
  const screen = await other.join(id);
  await time.pass(1000);
  one.freeze();
  await time.pass(5 * CUE_EVERY);
  expect(screen.table.pulse()).toMatchObject({ presence: { seats: [] }, clock: { running: false } });
  expect(cueTimes(screen)).toEqual([]);
});

test("cues, default moves and bots outlive the server that armed them", async () => {
  const { one, other, time } = await twoServers();
  const { id, tokens } = await one.lay({ ...RACE, ...WITH_BOT });
  const ann = await other.join(id, tokens[0]);
  await time.pass(24_000);
  one.freeze();
  await time.pass(6000);
  expect(ann.frames.map(({ clock }) => clock.now)).toEqual([0, 10_000, 20_000, 25_000, 26_000, 30_000]);
});

test("only the server that stored the last step asks a bot, unless it dies first", async () => {
  const { one, other, time } = await twoServers();
  const { id, guests } = await one.lay({ ...WITH_BOT, tempo: "brisk" });
  const screen = await other.join(id);
  await time.pass(5000);
  const { think } = other.ports;
  let asked = 0;
  other.ports.think = (...given) => {
    asked += Number(given[2].mustAct);
    return think(...given);
  };
  await guests[0].act("pass");
  await time.pass(5000);
  expect([screen.frame.seq, asked]).toEqual([2, 0]);
  await guests[0].act("pass");
  one.freeze();
  await time.pass(2500);
  expect([screen.frame.seq, asked]).toEqual([4, 1]);
});

test("a server that was frozen does not wake to a burst of cues", async () => {
  const { one, time } = await twoServers();
  const [ann] = (await one.lay(RACE)).guests;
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
  const { id, tokens, guests } = await one.lay();
  network.isUp = false;
  await guests[0].act("add");
  await one.store.database.deleteFrom("steps").where("seq", ">", 0).execute();
  await (await other.join(id, tokens[0])).act("peek");
  expect(await guests[1].act("wave")).toBe(2);
  expect(guests[0].frame).toMatchObject({ seq: 2, view: { scores: [0, 0] } });
});

test("a write whose answer was lost is not made twice", async () => {
  const { one } = await twoServers();
  const { host } = await one.lay({ seats: [{}, {}] });
  const append = one.store.append.bind(one.store);
  one.store.append = (...given) => append(...given).then(() => append(...given));
  await host.command("claim", { name: "Ann" });
  expect(host.frame.table.seats.map(({ name }) => name)).toEqual(["Ann", null]);
});

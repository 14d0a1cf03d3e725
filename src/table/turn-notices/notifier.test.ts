import { expect, test } from "vitest";
import { noticeStatusOf, startNotices, stopNotices } from "../../service/turn-notices.ts";
import { openTestStore, testServer, VirtualTime } from "../table.testkit.ts";
import { twoServers } from "../two-servers.testkit.ts";
import { WAIT_AFTER_LOADING, WAIT_AFTER_LOOKING } from "./notifier.ts";

const PHONE = { endpoint: "phone", keys: { p256dh: "p".repeat(87), auth: "a".repeat(22) } };

/** Real subscriptions, and a sender that only keeps what it is given. */
async function recordingPush() {
  const store = await openTestStore();
  const sent = [];
  const send = async (_subscription, notice) => sent.push(notice) && "sent";
  return { store, sent, push: { subscriptions: store.subscriptions, requireUsable() {}, send } };
}

/** Ann is to move, and Ben has asked for notices. */
async function subscribedGame(server, time, request) {
  const game = await server.createTable(request);
  await startNotices(server.service, game.id, game.tokens[1], PHONE, "https://games.test/");
  await time.pass(WAIT_AFTER_LOADING);
  return { ...game, ann: game.players[0], ben: game.players[1] };
}

async function oneServer(request) {
  const { store, push, sent } = await recordingPush();
  const time = new VirtualTime();
  const start = () => testServer({ store, push, scheduler: time });
  const server = await start();
  const sentAfter = (wait = 0) => time.pass(wait).then(() => sent.length);
  return { server, start, sent, sentAfter, ...(await subscribedGame(server, time, request)) };
}

test("each turn of someone who is away brings one notice, at once", async () => {
  const { ann, ben, sentAfter, server } = await oneServer();
  ben.connection.setHidden(true);
  await ann.act("add");
  expect(await sentAfter(WAIT_AFTER_LOOKING)).toBe(0);
  await ann.act("pass");
  expect(await sentAfter()).toBe(1);
  await ann.act("wave");
  ben.connection.setHidden(false);
  ben.connection.setHidden(true);
  expect(await sentAfter(WAIT_AFTER_LOOKING)).toBe(1);
  await ben.act("pass");
  ben.leave();
  await ann.act("pass");
  expect(await sentAfter()).toBe(2);
  expect(server.faults).toEqual([]);
});

test("nothing is sent while any page of theirs is looked at, and one notice follows if they leave unmoved", async () => {
  const { id, tokens, ann, ben, sentAfter, server } = await oneServer();
  (await server.join(id, tokens[1])).connection.setHidden(true);
  await ann.act("pass");
  expect(await sentAfter(2 * WAIT_AFTER_LOOKING)).toBe(0);
  ben.leave();
  expect(await sentAfter(WAIT_AFTER_LOOKING - 1)).toBe(0);
  const back = await server.join(id, tokens[1]);
  expect(await sentAfter(WAIT_AFTER_LOOKING)).toBe(0);
  back.leave();
  expect(await sentAfter(WAIT_AFTER_LOOKING)).toBe(1);
});

test("a move that is taken back and made again, or a pause, is no new turn", async () => {
  const { ann, ben, sentAfter } = await oneServer();
  ben.leave();
  await ann.act("pass");
  await ann.command("undo", { seq: ann.frame.seq });
  expect(ann.frame.waitingOn).toEqual([0]);
  await ann.act("pass");
  await ann.command("pause");
  await ann.command("resume");
  expect(await sentAfter(WAIT_AFTER_LOOKING)).toBe(1);
});

test("a restart does not repeat a notice, even in a half-played turn with a move out of turn", async () => {
  const { id, tokens, ann, ben, sentAfter, server, start } = await oneServer();
  ben.leave();
  await ann.act("pass");
  expect(await sentAfter()).toBe(1);
  await server.service.tables.close();
  const second = await start();
  const annAgain = await second.join(id, tokens[0]);
  expect(await sentAfter(WAIT_AFTER_LOOKING)).toBe(1);
  const benAgain = await second.join(id, tokens[1]);
  await benAgain.act("add");
  benAgain.leave();
  await annAgain.act("wave");
  expect(await sentAfter(WAIT_AFTER_LOOKING)).toBe(1);
  await second.service.tables.close();
  await (await start()).join(id, tokens[0]);
  expect(await sentAfter(WAIT_AFTER_LOOKING)).toBe(1);
});

test("a notice that was owed at a restart is sent once the table is opened, after pages could reconnect", async () => {
  const { id, ann, sentAfter, server, start } = await oneServer();
  await ann.act("pass");
  await server.service.tables.close();
  await (await start()).join(id);
  expect(await sentAfter(WAIT_AFTER_LOADING - 1)).toBe(0);
  expect(await sentAfter(1)).toBe(1);
});

test("with two servers one notice is sent, and none to someone who is looking through the other", async () => {
  const { store, push, sent } = await recordingPush();
  const { one, other, time } = await twoServers({ store, push });
  const { id, tokens, ann, ben } = await subscribedGame(one, time);
  ben.leave();
  const benThere = await other.join(id, tokens[1]);
  await time.pass(WAIT_AFTER_LOADING);
  await ann.act("pass");
  await time.pass(2 * WAIT_AFTER_LOOKING);
  expect(sent).toHaveLength(0);
  await benThere.act("pass");
  benThere.connection.setHidden(true);
  await time.pass(0);
  await ann.act("pass");
  await time.pass(0);
  expect(sent).toHaveLength(1);
  await time.pass(2 * WAIT_AFTER_LOOKING);
  expect(sent).toHaveLength(1);
});

test("a turn that bots lead up to is told with nobody connected", async () => {
  const { ben, host, sentAfter } = await oneServer({
    seats: [{ bot: "medium" }, { name: "Ben" }],
    tempo: "leisurely",
  });
  await ben.act("pass");
  ben.leave();
  host.leave();
  expect(await sentAfter(10_000)).toBe(1);
});

test("asking during one's own turn brings no notice of that turn", async () => {
  const { id, tokens, ann, sentAfter, server } = await oneServer();
  await startNotices(server.service, id, tokens[0], PHONE, "https://games.test/");
  ann.leave();
  expect(await sentAfter(WAIT_AFTER_LOOKING)).toBe(0);
});

test.each([
  ["a bot stands in", ({ host }) => host.command("stand-in", { seat: 1 })],
  ["the seat has a new link", ({ host }) => host.command("reissue", { seat: 1 })],
  ["they have been stopped", ({ server, id }) => stopNotices(server.service, id, "phone")],
])("there are no notices once %s", async (_title, change) => {
  const game = await oneServer();
  game.ben.leave();
  await change(game);
  await game.ann.act("pass");
  expect(await game.sentAfter(WAIT_AFTER_LOOKING)).toBe(0);
});

test("notices carry on into the night's next game, and an earlier game's notice can stop them", async () => {
  const { id, tokens, ann, ben, host, sent, sentAfter, server } = await oneServer();
  ben.leave();
  await ann.command("resign");
  const { next } = await host.command("rematch");
  const annNext = await server.join(next, tokens[0]);
  await annNext.act("pass");
  expect(await sentAfter(WAIT_AFTER_LOADING)).toBe(1);
  expect(sent[0]).toMatchObject({ table: next, path: `table/${next}?after=${id}` });
  expect(await noticeStatusOf(server.service, next, tokens[1], "phone")).toEqual({ isOn: true });
  await stopNotices(server.service, id, "phone");
  expect(await noticeStatusOf(server.service, next, tokens[1], "phone")).toEqual({ isOn: false });
});

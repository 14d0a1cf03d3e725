import { describe, expect, test, vi } from "vitest";
import { builtInEdition } from "../editions/folder.ts";
import { stepsWithStates } from "../engine/history.ts";
import { range } from "../engine/lists.ts";
import { loadGame } from "../engine/load.ts";
import { patched } from "../engine/patch.ts";
import { verifyRecord } from "../engine/verify.ts";
import { findGame } from "../games/index.ts";
import { localTransport } from "../local/local-transport.testkit.ts";
import { LIMITS } from "../protocol/limits.ts";
import { reviewRecord } from "../review/review.ts";
import { connect, scratchFolder, serve } from "../server/server.testkit.ts";
import { httpTransport } from "../web/transport/http-transport.ts";
import { ReviewQueue } from "./review-queue.ts";

const PATIENTLY = { timeout: 150_000, interval: 100 };
const avatar = findGame("avatar");

async function finishedTable(api, options = {}) {
  const seats = [{ bot: "easy" }, { bot: "medium" }];
  // A head start keeps the game short.
  const request = {
    game: "avatar",
    seats,
    tempo: "instant",
    seed: 1,
    options: { headStart: [3, 3], ...options },
  };
  const { id } = await api.createTable(request);
  await vi.waitUntil(async () => (await api.table(id)).status === "over", PATIENTLY);
  return id;
}

const reviewOnceDone = (api, id) => vi.waitUntil(async () => (await api.review(id)).review, PATIENTLY);

describe.each([
  ["over worker messages and IndexedDB", localTransport],
  ["over HTTP", async () => httpTransport((await serve()).address)],
])("a review %s", (_how, open) => {
  test("is made when asked for, and a moment of it can be tried again", async () => {
    const api = await open();
    const id = await finishedTable(api);
    const { steps, moments } = await reviewOnceDone(api, id);
    expect(steps).toHaveLength((await api.tableReplay(id, null)).steps.length);

    const [{ seq, seat, board }] = moments;
    const retried = await api.retry(id, { seq, name: "Ann" });
    const summary = await api.table(retried.id);
    expect(summary).toMatchObject({ status: "playing", waitingOn: [seat] });
    expect(summary.seats[seat]).toEqual({ name: "Ann", bot: null });
    const replay = await api.tableReplay(retried.id, seat, retried.token);
    expect(patched(null, replay.steps[0].viewPatch)).toEqual(board.played.view);

    await expect(api.review(retried.id)).rejects.toThrow("until the game is over");
    await expect(api.retry(retried.id, { seq: 0 })).rejects.toThrow("until the game is over");
    await expect(api.retry(id, { seq: 0 })).rejects.toThrow("not a player's move");
    await expect(api.retry(id, { seq: 9999 })).rejects.toThrow("not a player's move");
  });

  test("of a game that has none is refused at once", async () => {
    const api = await open();
    await expect(api.review(await finishedTable(api, { together: true }))).rejects.toThrow("has no review");
  });
});

test("a server's review is its record's, and is there at once after a restart", async () => {
  const data = scratchFolder();
  const first = await serve({ data });
  const id = await finishedTable(httpTransport(first.address));
  const review = await reviewOnceDone(httpTransport(first.address), id);
  const { body: record } = await first.request(`api/tables/${id}/record`);
  const loaded = await loadGame(avatar, builtInEdition("avatar"), 2, record.options);
  expect(review).toEqual(reviewRecord(loaded, record));
  await first.close();
  const second = await serve({ data });
  expect((await second.request(`api/tables/${id}/review`)).body).toEqual({ status: "done", review });
});

test("a game that is tried again has new dice and a new deal of all that was hidden", async () => {
  const server = await serve();
  const api = httpTransport(server.address);
  const recordOf = async (id) => (await server.request(`api/tables/${id}/record`)).body;
  const id = await finishedTable(api);
  const retried = await api.retry(id, { seq: 1 });
  await api.command(retried.id, retried.token, { type: "resign" });
  const [old, fresh] = [await recordOf(id), await recordOf(retried.id)];
  const start = ({ steps }) => stepsWithStates(avatar, [{ ...steps[0], stateVersion: 1 }]).next().value.state;
  expect(fresh.key).not.toBe(old.key);
  expect(start(fresh).hands[retried.seat]).toEqual(start(old).hands[retried.seat]);
  expect(start(fresh).deck).not.toEqual(start(old).deck);
  expect((await reviewOnceDone(api, retried.id)).winners).toEqual([1 - retried.seat]);
});

test("a race is tried again from its own play time, with a player who had resigned still out", async () => {
  const server = await serve();
  const api = httpTransport(server.address);
  const seats = [{ name: "Ann" }, { bot: "medium" }, { bot: "medium" }];
  const table = await api.createTable({ game: "death-star", seats, tempo: "instant", seed: 1 });
  const recordOf = async (id) => (await server.request(`api/tables/${id}/record`)).body;
  async function resignAndWait(id, token) {
    await api.command(id, token, { type: "resign" });
    await vi.waitUntil(async () => (await api.table(id)).status === "over", PATIENTLY);
  }
  await resignAndWait(table.id, table.seats[0].token);
  const { steps } = await recordOf(table.id);
  const seq = steps.findIndex(({ input }, index) => index > 60 && input.action?.type === "move");

  const retried = await api.retry(table.id, { seq });
  const { frame } = await connect(server.address, { table: retried.id, token: retried.token });
  expect(frame.clock.now).toBeGreaterThanOrEqual(steps[seq - 1].at);
  expect(frame.actions.map(({ action }) => action)).toContainEqual(steps[seq].input.action);
  await resignAndWait(retried.id, retried.token);
  const record = await recordOf(retried.id);
  expect(record.steps.filter(({ input }) => input.seat === 0)).toEqual([]);
  const loaded = await loadGame(findGame("death-star"), record.edition, 3, record.options);
  expect(() => verifyRecord(loaded, record)).toThrow("begins in the middle of a game");
});

describe("the queue of reviews", () => {
  const never = () => new Promise(() => undefined);

  test("makes one at a time, once for each table, and tells how far it has got", async () => {
    const queue = new ReviewQueue({ after: vi.fn() });
    let finish;
    const make = vi.fn((onProgress) => {
      onProgress(0.4);
      return new Promise((resolve) => (finish = resolve));
    });
    for (const table of ["a", "a", "b"]) queue.add(table, "ann", make);
    expect([queue.statusOf("a"), queue.statusOf("b"), make.mock.calls.length]).toEqual([
      { status: "working", progress: 0.4 },
      { status: "waiting", ahead: 1 },
      1,
    ]);
    finish("review");
    await vi.waitUntil(() => queue.statusOf("b").status === "working");
    expect(queue.statusOf("a")).toEqual({ status: "done", review: "review" });
  });

  test("limits how many wait, from one address and in all", () => {
    const queue = new ReviewQueue({ after: vi.fn() });
    const own = LIMITS.reviewsAtOncePerAddress;
    for (const table of range(own)) queue.add(`ann-${table}`, "ann", never);
    expect(() => queue.add("more", "ann", never)).toThrow(`the limit is ${own} from one address`);
    for (const other of range(LIMITS.reviewsAtOnce - own))
      queue.add(`table-${other}`, `client-${other}`, never);
    expect(() => queue.add("more", "ben", never)).toThrow(`the limit is ${LIMITS.reviewsAtOnce}`);
  });

  test("tells of a failure for a while, and then lets the review be tried again", async () => {
    const after = vi.fn();
    const queue = new ReviewQueue({ after });
    queue.add("a", "ann", () => Promise.reject(new Error("The thread died")));
    await vi.waitUntil(() => after.mock.calls.length > 0);
    expect(() => queue.statusOf("a")).toThrow("The thread died");
    after.mock.calls[0][1]();
    expect(queue.statusOf("a")).toBeNull();
  });
});

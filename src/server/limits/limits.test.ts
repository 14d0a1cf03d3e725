import { once } from "node:events";
import { request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { range } from "../../engine/lists.ts";
import { startMatch } from "../../index.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { FairQueue } from "./fair-queue.ts";
import { serve } from "../server.testkit.ts";

const from = (address) => ({ extraHeaders: { "x-forwarded-for": address } });

/** A WebSocket that does only what the test tells it to. */
async function bareSocket({ address }) {
  const socket = new WebSocket(`${address.replace("http", "ws")}socket.io/?EIO=4&transport=websocket`);
  onTestFinished(() => socket.terminate());
  await once(
    socket.on("error", () => undefined),
    "message",
  );
  return socket;
}

test("connections that a full server turns away cannot pile up", async () => {
  const server = await serve({ maxConnections: 1 });
  const [admitted, oldest] = [await bareSocket(server), await bareSocket(server)];
  const closed = once(oldest, "close");
  const newer = await Promise.all(range(100).map(() => bareSocket(server)));
  await closed;
  expect([admitted, ...newer].filter(({ readyState }) => readyState !== WebSocket.OPEN)).toEqual([]);
});

test("a client that asks for frames and reads none is dropped", async () => {
  const server = await serve();
  const table = await server.createTable();
  await server.move(table);
  const socket = await bareSocket(server);
  socket.send(`40${JSON.stringify({ table: table.id })}`);
  await once(socket, "message");
  socket.pause();
  const connectionsAfterAsking = () => {
    // A blind answer to the heartbeat keeps that from ending it.
    socket.send("3");
    for (let asked = 0; asked < 2000; asked++) socket.send('42["sync",{"seq":0}]');
    return server.metric("gamenight_connections");
  };
  await expect.poll(connectionsAfterAsking, { timeout: 60_000 }).toBe(2);
});

test("a client that reads its frames is kept, however many it asks for at once", async () => {
  const server = await serve();
  const table = await server.createTable();
  await server.move(table);
  const { socket, frames } = await server.join(table, 0);
  const answers = await Promise.all(range(200).map(() => socket.emitWithAck("sync", { seq: 0 })));
  expect(answers.filter(({ ok }) => !ok)).toEqual([]);
  expect(JSON.stringify(frames).length).toBeGreaterThan(LIMITS.unreadBytes);
});

test("a message past 2 MB closes its connection", async () => {
  const server = await serve();
  const { socket } = await server.join(await server.createTable(), 0);
  await expect(socket.emitWithAck("sync", "x".repeat(2 * 1024 * 1024))).rejects.toThrow("disconnected");
});

test("every part of a message counts towards its size", async () => {
  const server = await serve();
  const { socket } = await server.join(await server.createTable(), 0);
  expect((await socket.emitWithAck("sync", { seq: 0 }, "x".repeat(9000))).message).toContain("limit is 8 KB");
  expect((await socket.emitWithAck("sync", Buffer.alloc(10))).message).toContain("not a sync");
  expect(await socket.emitWithAck("sync", { seq: 0 })).toEqual({ ok: true, seq: 0 });
});

test.each([
  ["seats", () => ({ seats: Array(50_000).fill({}) })],
  ["seats.0.name", () => ({ seats: [{ name: "n".repeat(100_000), bot: null }] })],
  ["edition", () => ({ edition: Object.fromEntries(range(100_000).map((name) => [name, 0])) })],
  ["events", ([first]) => ({ steps: [{ ...first, events: Array(50_000).fill({}) }] })],
  ["patch", ([first]) => ({ steps: [{ ...first, patch: Array(50_000).fill({}) }] })],
])("a record with far too much in its %s is refused for that", async (field, swell) => {
  const record = (await startMatch("avatar")).record();
  const { body } = await (await serve()).request("api/replays", { ...record, ...swell(record.steps) });
  expect(body.message).toContain(`(${field}: Too `);
});

/** A record of some 200 KB, whose replay has that much again at each of its steps. */
async function swollenRecord(steps) {
  const record = (await startMatch("avatar")).record();
  const [first] = record.steps;
  const patch = [...first.patch, { op: "replace", path: "/discards", value: ["x".repeat(200_000)] }];
  const idle = { ...first, input: { kind: "cue" }, events: [], patch: [] };
  return JSON.stringify({ ...record, steps: [{ ...first, patch }, ...Array(steps).fill(idle)] });
}

test("a small record cannot make a huge replay", async () => {
  const { body } = await (await serve()).request("api/replays", await swollenRecord(900));
  expect(body.message).toContain("too long to replay: the limit is 20 MB");
});

test("replays that an address leaves unread cannot pile up", async () => {
  const server = await serve({ trustProxy: true });
  const [large, small] = [await swollenRecord(95), await swollenRecord(0)];
  const unread = [];
  while (unread.length < LIMITS.replaysAtOnce) {
    const asking = request(`${server.address}api/replays`, {
      method: "POST",
      headers: { "content-type": "text/plain" },
    });
    unread.push(...(await once(asking.end(large), "response")));
  }
  expect((await server.request("api/replays", small)).body.message).toContain("at once: the limit is 8");
  expect((await server.request("api/replays", small, { "x-forwarded-for": "192.0.2.1" })).status).toBe(200);
  for (const answer of unread) await once(answer.resume(), "end");
  expect((await server.request("api/replays", small)).status).toBe(200);
});

test("an address that has created too many tables is told how long to wait", async () => {
  const server = await serve({ tablesPerMinute: 1 });
  await server.createTable();
  const { status, headers } = await fetch(`${server.address}api/tables`, { method: "POST" });
  expect(status).toBe(429);
  expect(Number(headers.get("retry-after"))).toBeGreaterThan(0);
});

test("a full server says so, and has room again when someone leaves", async () => {
  const server = await serve({ maxConnections: 2 });
  const table = await server.createTable();
  const [ann] = [await server.join(table, 0), await server.join(table, 1)];
  await expect(server.join(table, null)).rejects.toThrow("the limit is 2 connections");
  ann.socket.disconnect();
  await expect.poll(() => server.metric("gamenight_connections"), { timeout: 60_000 }).toBe(1);
  expect((await server.join(table, 0)).frame.seat).toBe(0);
});

// These addresses are for documentation, and only name the client in a header.
test.each([
  ["192.0.2.1", "192.0.2.1", "192.0.2.2"],
  ["2001:db8:0:1::1", "2001:db8:0:1::2", "2001:db8:0:2::1"],
])("one home (%s) cannot take every connection", async (first, sameHome, otherHome) => {
  const server = await serve({ connectionsPerAddress: 1, trustProxy: true });
  const table = await server.createTable();
  await server.join(table, 0, from(first));
  await expect(server.join(table, 1, from(sameHome))).rejects.toThrow("the limit is 1 from one address");
  expect((await server.join(table, 1, from(otherHome))).frame.seat).toBe(1);
});

test("records are limited by the minute, but not for the server's own machine", async () => {
  const server = await serve({ trustProxy: true });
  const path = `api/tables/${(await server.createTable()).id}/record`;
  const outside = { "x-forwarded-for": "192.0.2.1" };
  await Promise.all(
    range(LIMITS.recordsPerMinute).flatMap(() => [server.request(path), server.request(path, null, outside)]),
  );
  expect((await server.request(path, null, outside)).body.message).toContain("limit of 60 records a minute");
  expect((await server.request(path)).status).toBe(409);
});

test("spectators cannot crowd out a player", async () => {
  const server = await serve();
  const table = await server.createTable();
  for (let joined = 0; joined < LIMITS.connectionsPerLink; joined++) await server.join(table, null);
  await expect(server.join(table, null)).rejects.toThrow("Too many people are using this link");
  expect((await server.join(table, 0)).frame.seat).toBe(0);
});

test("shots wait their turn, up to a limit, while other moves go by", async () => {
  const server = await serve({ shotsPerSecond: 0.001 });
  const shooter = await server.join(await server.createTable({ game: "naboo" }), 0);
  const shots = range(LIMITS.waitingWork + 2).map(() => shooter.act({ type: "shoot-at-slot", slot: 0 }));
  void Promise.allSettled(shots);
  const answers = [await shots[0], await shooter.act({ type: "shoot-at-slot", slot: 0 })];
  expect(answers[1].message).toBe("Too many shots are waiting: the limit is 200. Try again.");
  expect(await server.metric("gamenight_shots_waiting")).toBeGreaterThanOrEqual(LIMITS.waitingWork - 1);
  const table = await server.createTable();
  const mover = [await server.join(table, 0), await server.join(table, 1)].find(
    ({ frame }) => frame.actions[0],
  );
  expect(await mover.act(mover.frame.actions[0].action)).toEqual({ ok: true, seq: 1 });
});

test("a client with a long queue does not hold up another", async () => {
  const queue = new FairQueue("jobs", { concurrency: 1 });
  const served = [];
  const ask = (client) => queue.add(client, async () => served.push(client));
  await Promise.all([...range(50).map(() => ask("greedy")), ask("modest")]);
  expect(served.indexOf("modest")).toBe(1);
});

test("pages may load only their own origin's scripts, and cannot be framed", async () => {
  const { headers } = await fetch(new URL("healthz", (await serve()).address));
  expect(headers.get("content-security-policy")).toMatch(/^default-src 'self';.*frame-ancestors 'none'/);
  expect(headers.get("content-security-policy")).not.toMatch(/'unsafe-|\*|https?:|upgrade-insecure/);
});

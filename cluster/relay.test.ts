import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { RedisRelay } from "../src/server/cluster/redis-relay.ts";
import { Redis } from "./processes.testkit.ts";

const NEWS = {
  kind: "news",
  stamp: 1,
  presence: { seats: [], screens: 0, spectators: 0, host: false },
  clock: { now: 0, running: false, startsIn: 0 },
};

/** Passes connections on to the port. `silence` leaves those that are open so, and passes nothing more on them. */
async function networkTo(port) {
  const sockets = [];
  const server = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    for (const socket of [near, far]) sockets.push(socket.on("error", () => undefined));
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  const silence = () => sockets.forEach((socket) => socket.unpipe());
  return { url: `redis://127.0.0.1:${server.address().port}`, silence };
}

test("a connection to Redis that has gone silent is reported once, and replaced", async () => {
  const redis = await new Redis().start();
  onTestFinished(() => redis.dispose());
  const network = await networkTo(redis.port);
  const [report, receive] = [vi.fn(), vi.fn()];
  const [listener, sender] = [new RedisRelay(network.url, report), new RedisRelay(redis.url, vi.fn())];
  onTestFinished(() => [listener, sender].forEach((relay) => relay.close()));
  await Promise.all([listener.connect(), sender.connect()]);
  listener.subscribe("table", receive);
  const hasHeard = (stamp) => async () => {
    await sender.publish("table", { ...NEWS, stamp });
    return receive.mock.calls.some(([message]) => message.stamp === stamp);
  };
  await expect.poll(hasHeard(1)).toBe(true);
  network.silence();
  await expect.poll(hasHeard(2), { interval: 250 }).toBe(true);
  expect(report.mock.calls.map(([{ message }]) => message)).toEqual(["Redis has not answered for 5 seconds"]);
  receive.mockClear();
  await sender.publish("table", { ...NEWS, stamp: 3 });
  await expect.poll(hasHeard(4)).toBe(true);
  expect(receive.mock.calls.filter(([{ stamp }]) => stamp === 3)).toHaveLength(1);
});

test("a relay that replaced its connection while Redis was away leaves none open when it closes", async () => {
  const sockets = [];
  const mute = createServer((socket) => sockets.push(socket.resume()));
  await once(mute.listen(0, "127.0.0.1"), "listening");
  const { port } = mute.address();
  await once(mute.close(), "close");
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const report = vi.fn();
  const relay = new RedisRelay(`redis://127.0.0.1:${port}`, report);
  onTestFinished(() => {
    vi.useRealTimers();
    mute.close();
    for (const socket of sockets) socket.destroy();
  });
  await new Promise((refused) => {
    report.mockImplementation(refused);
    void relay.connect();
  });
  vi.advanceTimersByTime(10_000);
  await once(mute.listen(port, "127.0.0.1"), "connection");
  // Every attempt that is still under way has now had its turn.
  await sleep(1000);
  relay.close();
  await expect.poll(() => sockets.filter(({ closed }) => !closed).length, { timeout: 10_000 }).toBe(0);
});

import { once } from "node:events";
import { request } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, test } from "vitest";
import { range } from "../src/engine/lists.ts";
import { clientOf, scratchFolder } from "../src/server/server.testkit.ts";
import { Gamenight, Nginx, Postgres, Redis } from "./processes.testkit.ts";

const postgres = new Postgres();
const redis = new Redis();
const nginx = new Nginx();
let servers = [];
let url, one, other;

beforeAll(async () => {
  await Promise.all([postgres.start(), redis.start(), nginx.reserve()]);
  url = await postgres.newDatabase();
  const flags = [
    "--database-url",
    url,
    "--redis-url",
    redis.url,
    "--trust-proxy",
    "--public-url",
    nginx.address,
  ];
  servers = range(2).map(() => new Gamenight(...flags));
  await Promise.all(servers.map((server) => server.start()));
  await nginx.inFrontOf(servers);
  [one, other] = servers.map(({ address }) => clientOf(address));
});

afterAll(async () => {
  await Promise.all([nginx, ...servers].map((each) => each.dispose()));
  await Promise.all([postgres.dispose(), redis.dispose()]);
});

const lastHeard = ({ heard }) => heard.findLast(([kind]) => kind !== "dismissed")[1];

async function playNextStep(clients) {
  const mover = clients.find(({ frame }) => frame.actions.length > 0);
  const { seq } = await mover.act(mover.frame.actions[0].action);
  await Promise.all(clients.map((client) => client.until((frame) => frame.seq === seq)));
  return seq;
}

test("each server knows who is at the other, also after Redis has restarted", async () => {
  const table = await one.createTable();
  const [ann, ben] = [await one.join(table, 0), await other.join(table, 1)];
  const present = () => [ann, ben].map((client) => lastHeard(client).presence);
  await expect.poll(present).toMatchObject([{ seats: [0, 1] }, { seats: [0, 1] }]);
  await redis.stop("SIGKILL");
  await expect.poll(present).toMatchObject([{ seats: [0] }, { seats: [1] }]);
  await redis.start();
  await expect.poll(present).toMatchObject([{ seats: [0, 1] }, { seats: [0, 1] }]);
  ben.socket.disconnect();
  await expect.poll(() => lastHeard(ann).presence.seats).toEqual([0]);
});

test("a table deleted through one server sends away the players on the other", async () => {
  const table = await one.createTable();
  const ben = await other.join(table, 1);
  const authorization = new URL(table.links.host).hash.slice(1);
  await one.request(`api/tables/${table.id}/commands`, { type: "delete" }, { authorization });
  expect((await other.request(`api/tables/${table.id}`)).status).toBe(404);
  await expect
    .poll(() => ben.heard.at(-1))
    .toEqual(["dismissed", { message: expect.stringContaining("deleted") }]);
});

test("when the database is restored under running servers, they and their players go back to it", async () => {
  const table = await one.createTable();
  const clients = [await one.join(table, 0), await other.join(table, 1)];
  await playNextStep(clients);
  const dump = join(scratchFolder(), "games.dump");
  postgres.run("pg_dump", "--format=custom", `--file=${dump}`, url);
  await playNextStep(clients);
  await playNextStep(clients);
  postgres.run("pg_restore", "--clean", "--single-transaction", `--dbname=${url}`, dump);
  await expect.poll(() => clients.map(({ frame }) => frame.seq)).toEqual([1, 1]);
  expect(await playNextStep(clients)).toBe(2);
});

test("nginx serves pages, the API and sockets at a sub-path, and keeps the metrics in", async () => {
  const proxy = clientOf(nginx.address);
  const table = await proxy.createTable();
  expect(table.links.watch).toBe(`${nginx.address}table/${table.id}#watch`);
  const page = await (await fetch(table.links.watch)).text();
  const base = new URL(/<base href="(.*?)"/.exec(page)[1], table.links.watch);
  expect(base.href).toBe(nginx.address);
  expect((await fetch(new URL(/<script.* src="(.*?)"/.exec(page)[1], base))).status).toBe(200);
  expect((await fetch(nginx.address.slice(0, -1))).url).toBe(nginx.address);
  for (const path of ["metrics", "games/metrics", "%6Detrics", "/metrics?all"])
    expect((await fetch(nginx.address + path)).status, path).toBe(404);
  expect((await proxy.request("api/replays", "x".repeat(2_000_000))).body.message).toContain(
    "not a Gamenight record",
  );
  const from = (origin) => ({ extraHeaders: { origin } });
  expect(
    await playNextStep([await proxy.join(table, 0, from(base.origin)), await proxy.join(table, 1)]),
  ).toBe(1);
  await expect(proxy.join(table, 0, from("http://elsewhere.test"))).rejects.toThrow();
});

test("behind nginx, a client cannot dodge a limit by naming another address", async () => {
  const proxy = clientOf(nginx.address);
  const tries = range(21).map((index) =>
    proxy.request("api/join", { code: "B" }, { "x-forwarded-for": `127.0.1.${index}` }),
  );
  expect((await Promise.all(tries)).map(({ status }) => status)).toContain(429);
});

test("behind nginx, one client's refusals take no server away from the others", async () => {
  const { id } = await one.createTable();
  const headers = { expect: "100-continue", "content-type": "application/json", "content-length": 2 };
  const unfinished = servers.flatMap(({ address }) =>
    range(8).map(() => request(`${address}api/replays`, { method: "POST", headers }).on("error", () => {})),
  );
  await Promise.all(unfinished.map((upload) => once(upload, "continue")));
  const statuses = [];
  while (statuses.length < 4) statuses.push((await fetch(`${nginx.address}api/tables/${id}/replay`)).status);
  const next = await fetch(nginx.address);
  for (const upload of unfinished) upload.destroy();
  expect(statuses).toEqual([503, 503, 503, 503]);
  expect(next.status).toBe(200);
});

test("nginx goes round a dead server", async () => {
  const proxy = clientOf(nginx.address);
  const table = await one.createTable();
  await servers[0].stop("SIGKILL");
  expect(await playNextStep([await proxy.join(table, 0), await proxy.join(table, 1)])).toBe(1);
  for (let tries = 0; tries < 4; tries++)
    expect((await proxy.request(`api/tables/${table.id}`)).body.seq).toBe(1);
});

test("nginx goes round a frozen server", async () => {
  await servers[0].stop();
  const { child } = await servers[0].start();
  child.kill("SIGSTOP");
  // nginx leaves a server that has failed alone for 2 seconds.
  await sleep(3000);
  const loads = range(6).map(() => fetch(nginx.address, { signal: AbortSignal.timeout(20_000) }));
  const pages = await Promise.all(loads).finally(() => child.kill("SIGCONT"));
  expect(pages.map(({ status }) => status)).toEqual(range(6).map(() => 200));
});

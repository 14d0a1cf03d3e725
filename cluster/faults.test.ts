import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, test } from "vitest";
import { range } from "../src/engine/lists.ts";
import { clientOf } from "../src/server/server.testkit.ts";
import { openPostgres } from "../src/store/postgres.ts";
import { audit, cuesStored } from "./audit.testkit.ts";
import { SimulatedLoad, EVERY_GAME } from "./players.testkit.ts";
import { Gamenight, Postgres, Redis } from "./processes.testkit.ts";

const postgres = new Postgres();
const redis = new Redis();
let servers = [];
let store;

beforeAll(async () => {
  await Promise.all([postgres.start(), redis.start()]);
  const url = await postgres.newDatabase();
  servers = range(3).map(() => new Gamenight("--database-url", url, "--redis-url", redis.url));
  await Promise.all(servers.map((server) => server.start()));
  store = await openPostgres(url, () => undefined);
});

afterAll(async () => {
  await Promise.all([store?.close(), ...servers.map((server) => server.dispose())]);
  await Promise.all([postgres.dispose(), redis.dispose()]);
});

const RACE = EVERY_GAME.at(-1);
const statusOf = async ({ address }) => (await fetch(`${address}healthz`)).status;
const isRedisUp = async ({ address }) =>
  (await (await fetch(`${address}metrics`)).text()).includes("\ngamenight_redis_up 1");

async function anotherCue(load) {
  const cues = await cuesStored(store, load);
  await expect.poll(() => cuesStored(store, load), { interval: 500 }).toBeGreaterThan(cues);
}

/** Does the harm amid play, waits for more moves at every table and for another cue, and checks the logs. */
async function amidPlay(harm) {
  const load = new SimulatedLoad(
    servers.map(({ address }) => address),
    [...EVERY_GAME, ...EVERY_GAME, RACE, RACE, RACE, RACE],
  );
  try {
    await expect.poll(load.markProgress()).toBe(true);
    await harm(load);
    await Promise.all([expect.poll(load.markProgress()).toBe(true), anotherCue(load)]);
    await audit(store, load);
  } finally {
    await load.stop();
  }
}

test("a killed server loses and doubles nothing, and its players play on without it", async () => {
  await amidPlay(async (load) => {
    const [victim] = servers;
    const displaced = await load.failOver(victim);
    expect(displaced.length).toBeGreaterThan(3);
    await anotherCue(load);
    await victim.start();
  });
});

test("a frozen server is played around, and does no harm when it wakes", async () => {
  await amidPlay(async (load) => {
    const { child, address } = servers[1];
    child.kill("SIGSTOP");
    try {
      await expect
        .poll(() => load.players.some((player) => player.isPlaying && player.address === address))
        .toBe(false);
      await expect.poll(load.markProgress()).toBe(true);
      await anotherCue(load);
    } finally {
      child.kill("SIGCONT");
    }
    expect(await statusOf(servers[1])).toBe(200);
  });
});

test("play goes on while Redis is away, and the servers find it again", async () => {
  await amidPlay(async (load) => {
    await redis.stop("SIGKILL");
    await expect.poll(() => Promise.all(servers.map(isRedisUp))).not.toContain(true);
    await sleep(2000);
    await expect.poll(load.markProgress()).toBe(true);
    await anotherCue(load);
    await redis.start();
    await expect.poll(() => Promise.all(servers.map(isRedisUp))).not.toContain(false);
  });
});

test("while PostgreSQL is down moves are refused with the cause, and none is lost when it recovers", async () => {
  await amidPlay(async (load) => {
    // This signal skips the clean shutdown, so the restart is a recovery from a crash.
    await postgres.stop("SIGQUIT");
    const refusals = () => load.players.flatMap(({ refusals }) => [...refusals]);
    await expect.poll(refusals).toContainEqual(expect.stringMatching(/could not be saved.*database is away/));
    expect(await Promise.all(servers.map(statusOf))).toEqual([503, 503, 503]);
    await sleep(2000);
    await postgres.start();
    await expect.poll(() => Promise.all(servers.map(statusOf))).toEqual([200, 200, 200]);
  });
});

test("a PostgreSQL that stalls while tables are created loses no move that is acknowledged afterwards", async () => {
  await amidPlay(async () => {
    const thaw = postgres.freeze();
    const answers = await Promise.all(servers.map(({ address }) => clientOf(address).createTable())).finally(
      thaw,
    );
    for (const { message } of answers) expect(message).toContain("database is away");
  });
});

test("servers can be stopped and started one by one", async () => {
  await amidPlay(async () => {
    for (const server of servers) {
      expect(await server.stop()).toBe(0);
      await server.start();
    }
  });
});

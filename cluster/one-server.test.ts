import { execFile, execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { quickChance } from "../src/engine/chance.ts";
import { scratchFolder } from "../src/server/server.testkit.ts";
import { openSqlite } from "../src/store/sqlite.ts";
import { audit } from "./audit.testkit.ts";
import { SimulatedLoad, EVERY_GAME } from "./players.testkit.ts";
import { Gamenight } from "./processes.testkit.ts";

async function busyServer(...flags) {
  const server = new Gamenight(...flags);
  onTestFinished(() => server.dispose());
  await server.start();
  const load = new SimulatedLoad([server.address], EVERY_GAME, { pause: 5, reconnectAfter: 100 });
  onTestFinished(() => load.stop());
  await expect.poll(load.markProgress()).toBe(true);
  return { server, load };
}

async function auditFolder(folder, load) {
  const store = await openSqlite(folder);
  await audit(store, load).finally(() => store.close());
}

test("on SQLite, 50 kills at random moments lose no acknowledged move", async ({ annotate }) => {
  const { server, load } = await busyServer();
  const chance = quickChance(1);
  for (let kills = 0; kills < 50; kills++) {
    const { moves } = load;
    await expect.poll(() => load.moves, { interval: 10 }).toBeGreaterThan(moves + 10);
    await sleep(chance.below(250));
    await server.stop("SIGKILL");
    await server.start();
  }
  await expect.poll(load.markProgress()).toBe(true);
  await auditFolder(server.folder, load);
  await annotate(`${load.moves} moves were acknowledged`);
});

test("a disk that takes no more refuses the move with the cause, and play resumes when it does", async () => {
  const { server, load } = await busyServer();
  const limitFileSize = (size) => execFileSync("prlimit", [`--pid=${server.child.pid}`, `--fsize=${size}:`]);
  limitFileSize(1);
  const refusals = () => load.players.flatMap(({ refusals }) => [...refusals]);
  await expect.poll(refusals).toContainEqual(expect.stringMatching(/could not be saved: the disk is full/));
  limitFileSize("unlimited");
  await expect.poll(load.markProgress()).toBe(true);
  await server.stop("SIGKILL");
  await auditFolder(server.folder, load);
});

test("a backup made amid play holds every earlier move, and a server opens it", async () => {
  const { server, load } = await busyServer();
  const earlier = load.tables.map(({ id, players }) => ({ id, seq: players[0].frame?.seq ?? 0 }));
  const file = join(scratchFolder(), "friday.db");
  await promisify(execFile)(process.execPath, ["dist/cli.js", "backup", file, "--data", server.folder]);
  await load.stop();

  const restored = new Gamenight();
  onTestFinished(() => restored.dispose());
  copyFileSync(file, join(restored.folder, "gamenight.db"));
  await restored.start();
  for (const { id, seq } of earlier) {
    expect((await (await fetch(`${restored.address}api/tables/${id}`)).json()).seq).toBeGreaterThanOrEqual(
      seq,
    );
  }
});

test("it stops cleanly amid play, and its log is JSON with no token in it", async () => {
  const { server, load } = await busyServer("--log-level", "info");
  const { id, seats, links } = load.tables[0];
  const { token } = seats[0];
  const headers = { authorization: `Bearer ${token}`, referer: links.host };
  for (const path of [`api/tables/${id}/sharing?token=${token}`, `api/${token}`, `api/tables/${token}`]) {
    await fetch(server.address + path, { headers });
  }
  expect(await server.stop()).toBe(0);
  await auditFolder(server.folder, load);
  const lines = server.output.split("\n").filter((line) => line && !line.startsWith("Gamenight is ready"));
  const entries = lines.map((line) => JSON.parse(line));
  expect(entries.map(({ req }) => req?.url)).toContain("/api/tables/:id/sharing");
  expect(entries.filter(({ level }) => level > 30)).toEqual([]);
  expect(server.output).not.toMatch(/[shti]-[0-9a-f]{32}/);
});

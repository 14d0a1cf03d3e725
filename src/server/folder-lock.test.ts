import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { FolderLock } from "./folder-lock.ts";
import { scratchFolder, serve } from "./server.testkit.ts";

test("a second server on a data folder is told where the first is, until that one stops", async () => {
  const data = scratchFolder();
  const first = await serve({ data });
  await expect(serve({ data })).rejects.toThrow(`already running at ${first.address}`);
  const { id } = await first.createTable();
  const [, second] = await Promise.all([first.close(), serve({ data })]);
  expect((await second.request(`api/tables/${id}`)).status).toBe(200);
});

test("a killed server leaves the folder free", async () => {
  const data = scratchFolder();
  const killed = spawn(process.execPath, ["dist/cli.js", "serve", "--port", "0", "--data", data]);
  onTestFinished(() => void killed.kill());
  const [address] = /http:\S+/.exec(await once(killed.stdout, "data"));
  await expect(serve({ data })).rejects.toThrow(address);
  killed.kill("SIGKILL");
  await once(killed, "exit");
  const next = await serve({ data });
  await expect(serve({ data })).rejects.toThrow(next.address);
});

test("a second server waits for the address of one that is still starting", async () => {
  const data = scratchFolder();
  writeFileSync(join(data, "server.address"), "http://127.0.0.1:1/");
  const first = await FolderLock.take(data);
  onTestFinished(() => first.release());
  const second = FolderLock.take(data);
  first.announce("http://127.0.0.1:2/");
  await expect(second).rejects.toMatchObject({ address: "http://127.0.0.1:2/" });
});

test("a server that cannot listen leaves the folder free, and one with spare ports takes another", async () => {
  const port = Number(new URL((await serve()).address).port);
  const data = scratchFolder();
  await expect(serve({ data, port })).rejects.toThrow(`Port ${port} is in use`);
  const server = await serve({ data, port, sparePorts: 10 });
  expect(Number(new URL(server.address).port)).toBeGreaterThan(port);
  expect((await server.request("healthz")).status).toBe(200);
});

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type CreatedTable, createdTable } from "../../src/protocol/responses.ts";

const HEAP_REPORTING = ["--expose-gc", "--import", "./bench/server/report-heap.js"];

/** A process's processor time so far, of all its threads, in milliseconds. */
export function cpuOf(pid: number | undefined): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13);
  return (Number(user) + Number(system)) * 10;
}

/** A server in a process of its own, on a loopback port. Its costs are read from Linux's /proc. */
export class ServerProcess {
  private constructor(
    private readonly child: ChildProcess,
    readonly address: string,
    readonly data: string,
  ) {}

  /** `command` is given an empty folder, and must print its address. */
  static async start(command: (data: string) => string[]): Promise<ServerProcess> {
    const data = mkdtempSync(join(tmpdir(), "gamenight-bench-"));
    const env = { ...process.env, NODE_ENV: "production" };
    const child = spawn(process.execPath, [...HEAP_REPORTING, ...command(data)], {
      env,
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    });
    process.once("exit", () => child.kill("SIGKILL"));
    const printed = await Promise.race([child.stdout && once(child.stdout, "data"), once(child, "exit")]);
    const address = /http:\/\/\S+/.exec(String(printed))?.[0];
    if (address === undefined) throw new Error("The server printed no address");
    return new ServerProcess(child, address, data);
  }

  cpu(): number {
    return cpuOf(this.child.pid);
  }

  peakMegabytes(): number {
    const status = readFileSync(`/proc/${this.child.pid}/status`, "utf8");
    return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024;
  }

  async liveHeapMegabytes(): Promise<number> {
    this.child.send("report-heap");
    return Number((await once(this.child, "message"))[0]) / 1024 ** 2;
  }

  async post(path: string, body: object, authorization = ""): Promise<unknown> {
    const sending = { method: "POST", headers: { "content-type": "application/json", authorization } };
    const response = await fetch(this.address + path, { ...sending, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }

  async stop(): Promise<void> {
    if (this.child.kill()) await once(this.child, "exit");
    rmSync(this.data, { recursive: true });
  }
}

/** `folder` is a checkout of Gamenight that has been built. */
export function launchCheckout(folder: string, ...flags: string[]): Promise<ServerProcess> {
  const rates = ["--tables-per-minute", "1000000", "--messages-per-second", "1000000"];
  return ServerProcess.start((data) => [
    join(folder, "dist", "cli.js"),
    "serve",
    "--port",
    "0",
    "--data",
    data,
    "--allow-seed",
    ...rates,
    ...flags,
  ]);
}

export function launchGamenight(...flags: string[]): Promise<ServerProcess> {
  return launchCheckout(".", ...flags);
}

export async function createTable(server: ServerProcess, request: object): Promise<CreatedTable> {
  const usual = { game: "avatar", seats: [{ name: "Ann" }, { name: "Ben" }], tempo: "instant" };
  return createdTable.parse(await server.post("api/tables", { ...usual, ...request }));
}

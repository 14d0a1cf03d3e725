import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type CreatedTable, createdTable } from "../../src/protocol/responses.ts";

const WEIGHABLE = ["--expose-gc", "--import", "./bench/server/report-heap.js"];

/** A process's processor time so far, of all its threads, in milliseconds. */
export function cpuOf(pid: number | undefined): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13);
  return (Number(user) + Number(system)) * 10;
}

/** A server in a process of its own, on a loopback port. Its costs are read from Linux's /proc. */
export class Launched {
  private constructor(
    private readonly child: ChildProcess,
    readonly address: string,
    readonly data: string,
  ) {}

  /** `command` is given an empty folder, and must print its address. */
  static async start(command: (data: string) => string[]): Promise<Launched> {
    const data = mkdtempSync(join(tmpdir(), "gamenight-bench-"));
    const env = { ...process.env, NODE_ENV: "production" };
    const child = spawn(process.execPath, [...WEIGHABLE, ...command(data)], {
      env,
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    });
    process.once("exit", () => child.kill("SIGKILL"));
    const address = /http:\/\/\S+/.exec(String(child.stdout && (await once(child.stdout, "data"))))?.[0];
    if (address === undefined) throw new Error("The server printed no address");
    return new Launched(child, address, data);
  }

  cpu(): number {
    return cpuOf(this.child.pid);
  }

  peakMegabytes(): number {
    const status = readFileSync(`/proc/${this.child.pid}/status`, "utf8");
    return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024;
  }

  async liveHeapMegabytes(): Promise<number> {
    this.child.send("weigh");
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

export function launchGamenight(...flags: string[]): Promise<Launched> {
  const rates = ["--tables-per-minute", "1000000", "--messages-per-second", "1000000"];
  return Launched.start((data) => [
    "dist/cli.js",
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

export async function lay(server: Launched, request: object): Promise<CreatedTable> {
  const usual = { game: "avatar", seats: [{ name: "Ann" }, { name: "Ben" }], tempo: "instant" };
  return createdTable.parse(await server.post("api/tables", { ...usual, ...request }));
}

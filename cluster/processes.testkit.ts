import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, chownSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";

/** Below the ports that the system hands out, so that no connection takes one while its server restarts. */
let nextPort = 10_000 + (process.pid % 1000) * 20;

async function freePort() {
  for (;;) {
    const port = nextPort++;
    const probe = createServer().listen(port, "127.0.0.1");
    const isFree = await once(probe, "listening").then(Boolean, () => false);
    if (isFree) return new Promise((resolve) => probe.close(() => resolve(port)));
  }
}

/** A process with a loopback port and a folder of its own, which it keeps through restarts. */
class ManagedProcess {
  folder = mkdtempSync(join(tmpdir(), "gamenight-"));
  output = "";
  stopSignal = "SIGTERM";

  /** Does not wait for it to be ready. */
  async launch() {
    this.port ??= await freePort();
    const [program, ...words] = this.command();
    const child = spawn(program, words, { ...this.user, cwd: this.user && this.folder });
    const from = this.output.length;
    this.child = child;
    this.exited = new Promise((resolve) => child.once("exit", resolve).once("error", resolve));
    this.printed = () => this.output.slice(from);
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (this.output += text));
  }

  async start() {
    await this.launch();
    let ending;
    void this.exited.then((code) => (ending = String(code)));
    while (!ending && !this.readyPattern.test(this.printed())) await sleep(10);
    if (ending) throw new Error(`${this.command()[0]} ended at once (${ending}): ${this.printed()}`);
    return this;
  }

  childPids() {
    const { pid } = this.child;
    const pids = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
    return pids.map(Number);
  }

  /** Answers its exit code. */
  stop(signal = this.stopSignal) {
    this.child?.kill(signal);
    this.child?.kill("SIGCONT");
    return this.exited;
  }

  async dispose() {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }
}

export class Gamenight extends ManagedProcess {
  readyPattern = /is ready at/;

  constructor(...flags) {
    super();
    this.flags = flags;
  }

  get address() {
    return `http://127.0.0.1:${this.port}/`;
  }

  command() {
    const place = ["--port", String(this.port), "--data", this.folder];
    const rates = ["--messages-per-second", "10000", "--tables-per-minute", "10000"];
    return [process.execPath, "dist/cli.js", "serve", "--allow-seed", ...place, ...rates, ...this.flags];
  }
}

export class Redis extends ManagedProcess {
  readyPattern = /Ready to accept connections/;

  get url() {
    return `redis://127.0.0.1:${this.port}`;
  }

  command() {
    return [
      "redis-server",
      "--bind",
      "127.0.0.1",
      "--port",
      String(this.port),
      "--save",
      "",
      "--dir",
      this.folder,
    ];
  }
}

/** Where Debian keeps the newest PostgreSQL's programs. */
function postgresProgram(name) {
  const root = "/usr/lib/postgresql";
  return join(root, String(Math.max(...readdirSync(root).map(Number))), "bin", name);
}

export class Postgres extends ManagedProcess {
  readyPattern = /ready to accept connections/;
  stopSignal = "SIGINT";
  databases = 0;

  constructor() {
    super();
    // PostgreSQL will not run as root.
    if (process.getuid() === 0) {
      const [uid, gid] = ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, "postgres"])));
      this.user = { uid, gid };
      chownSync(this.folder, uid, gid);
    }
    const flags = ["-D", "data", "-U", "gamenight", "--auth=trust", "--no-sync", "--locale=C", "-E", "UTF8"];
    execFileSync(postgresProgram("initdb"), flags, { ...this.user, cwd: this.folder });
  }

  command() {
    const place = ["-D", join(this.folder, "data"), "-h", "127.0.0.1", "-p", String(this.port), "-k", ""];
    return [postgresProgram("postgres"), ...place];
  }

  urlOf(database) {
    return `postgres://gamenight@127.0.0.1:${this.port}/${database}`;
  }

  async query(url, text) {
    const client = new pg.Client(url);
    await client.connect();
    return client.query(text).finally(() => client.end());
  }

  /** Answers its URL. */
  async newDatabase() {
    const name = `games_${this.databases++}`;
    await this.query(this.urlOf("postgres"), `create database ${name}`);
    return this.urlOf(name);
  }

  /** Stops it, and the process behind each connection, in their tracks. Answers a function that wakes them. */
  freeze() {
    const { pid } = this.child;
    process.kill(pid, "SIGSTOP");
    const backends = this.childPids();
    for (const backend of backends) process.kill(backend, "SIGSTOP");
    return () => {
      for (const each of [...backends, pid]) process.kill(each, "SIGCONT");
    };
  }

  run(program, ...words) {
    execFileSync(postgresProgram(program), words);
  }
}

/** The configuration in deploy/, with only its ports and folders changed. */
export class Nginx extends ManagedProcess {
  readyPattern = /start worker process \d+/;

  async reserve() {
    this.port = await freePort();
    this.address = `http://127.0.0.1:${this.port}/games/`;
    return this;
  }

  inFrontOf(servers) {
    const kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    const configuration = readFileSync("deploy/nginx.conf", "utf8")
      .replace(/gamenight-(\d):4263/g, (_, number) => `127.0.0.1:${servers[number - 1].port}`)
      .replace("listen 8080", `listen 127.0.0.1:${this.port}`)
      .replace("http {", `http { ${kinds.map((kind) => `${kind}_temp_path ${kind};`).join(" ")}`);
    writeFileSync(join(this.folder, "nginx.conf"), configuration);
    chmodSync(this.folder, 0o755);
    return this.start();
  }

  command() {
    const globals = "daemon off; pid nginx.pid; error_log stderr notice;";
    return ["/usr/sbin/nginx", "-p", this.folder, "-c", "nginx.conf", "-e", "stderr", "-g", globals];
  }
}

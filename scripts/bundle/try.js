// Uses the Linux download as a player would: unzipped under an awkward path, on a computer with no Node.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { playEveryGame } from "../play-every-game.js";
import { FOLDER, ZIP } from "./zip-name.js";

// The size depends on the Node inside, so the limit is given by a caller that knows which Node that is.
const { values: flags } = parseArgs({ options: { "most-mb": { type: "string", default: "Infinity" } } });

const home = fs.mkdtempSync(join(tmpdir(), "gamenight-"));
const programs = join(home, "bin");
const openedLog = join(home, "opened");
const env = { HOME: home, PATH: programs, BROWSER: "test-browser", GAMENIGHT_PORT: "0" };
const started = [];

/** The system's programs without Node, a browser that notes what it is asked to open, and a terminal. */
function providePrograms() {
  fs.mkdirSync(programs);
  const script = (name, line) =>
    fs.writeFileSync(join(programs, name), `#!/bin/sh\n${line}\n`, { mode: 0o755 });
  script("test-browser", 'echo "$1" >> "$HOME/opened"');
  script("xdg-terminal-exec", 'echo "In a terminal"; unset DISPLAY; exec "$@"');
  for (const name of fs.readdirSync("/usr/bin")) {
    if (!/^(node|np[mx]|xdg-terminal-exec)/.test(name))
      fs.symlinkSync(`/usr/bin/${name}`, join(programs, name));
  }
  fs.writeFileSync(openedLog, "");
}

function unzipInto(name) {
  const place = join(home, name);
  execFileSync("unzip", ["-q", ZIP, "-d", place]);
  assert.deepEqual(fs.readdirSync(place), [FOLDER]);
  return join(place, FOLDER);
}

async function until(what, isDone) {
  for (let waited = 0; !isDone(); waited++) {
    assert.ok(waited < 1200, `Gave up waiting for ${what}.`);
    await sleep(100);
  }
}

async function launch(launcher, ...serveFlags) {
  const child = spawn(launcher, serveFlags, { env, cwd: "/", stdio: ["ignore", "pipe", "inherit"] });
  started.push(child);
  let printed = "";
  child.stdout.on("data", (data) => (printed += data));
  await until("the launcher to say how to stop it", () => printed.includes("close this window"));
  return { child, address: /http:\/\/\S+/.exec(printed)[0] };
}

async function expectOpened(...addresses) {
  const opened = () => fs.readFileSync(openedLog, "utf8").split("\n").slice(0, -1);
  await until("the browser", () => opened().length >= addresses.length);
  assert.deepEqual(opened(), addresses);
}

function checkLicences(folder) {
  const licence = (name) => fs.readFileSync(join(folder, "licences", name), "utf8");
  assert.match(licence("Node.js.txt"), /Copyright Node\.js contributors/);
  assert.match(licence("page-packages-and-fonts.txt"), /SIL Open Font License/i);
  const { dependencies } = JSON.parse(fs.readFileSync("package.json", "utf8"));
  const listed = licence("server-packages.txt");
  for (const name of Object.keys(dependencies)) assert.ok(listed.includes(`= ${name} `), name);
}

/** The server loads some packages only when it needs them, so all that its files name are loaded here. */
function checkImports(app) {
  const files = fs.readdirSync(join(app, "dist")).filter((name) => name.endsWith(".js"));
  const source = files.map((name) => fs.readFileSync(join(app, "dist", name), "utf8")).join("\n");
  const names = [...source.matchAll(/(?:^import .*from |await import\()"([^."][^"]*)"/gm)].map(
    ([, name]) => name,
  );
  assert.ok(names.includes("pg"));
  const program = [...new Set(names)].map((name) => `import "${name}";`).join("");
  execFileSync(join(app, "node"), ["--input-type=module", "-e", program], {
    cwd: app,
    env,
    encoding: "utf8",
  });
}

async function tryOut() {
  assert.ok(
    fs.statSync(ZIP).size / 1e6 < Number(flags["most-mb"]),
    `The zip is over ${flags["most-mb"]} MB.`,
  );
  providePrograms();
  const folder = unzipInto("Soirée jeux (été) #1 100%");
  checkLicences(folder);
  checkImports(join(folder, "app"));
  const launcher = join(folder, "Gamenight");
  const { child, address } = await launch(launcher);
  await expectOpened(address);
  await playEveryGame(address);

  // A double click in a file manager: there is a desktop, and no terminal yet.
  const second = spawnSync(launcher, { env: { ...env, DISPLAY: "none" }, encoding: "utf8" });
  assert.equal(second.stdout, `In a terminal\nGamenight is already running at ${address}\n`);
  await expectOpened(address, address);

  const body = JSON.stringify({ game: "avatar", seats: [{ name: "Ann" }, {}] });
  const headers = { "content-type": "application/json" };
  const { id } = await (await fetch(`${address}api/tables`, { method: "POST", headers, body })).json();
  // This is what closing its window does.
  child.kill("SIGHUP");
  await once(child, "exit");

  // A download in another place, as a newer one would be, finds the same games.
  const moved = join(home, "Jeux de Noël");
  fs.renameSync(folder, moved);
  const newer = await launch(join(moved, "Gamenight"), "--no-open");
  assert.equal((await fetch(`${newer.address}api/tables/${id}`)).status, 200);
  await expectOpened(address, address);
}

try {
  await tryOut();
  console.log(`${ZIP} starts with no Node, opens the browser, plays every game and keeps them.`);
} finally {
  for (const child of started) if (child.kill()) await once(child, "exit");
  fs.rmSync(home, { recursive: true });
}

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { games, startMatch } from "../index.ts";
import { scratchFolder, serve } from "../server/server.testkit.ts";

/** Runs the built command. */
function gamenight(line, env = {}) {
  const options = { encoding: "utf8", env: { ...process.env, ...env } };
  return spawnSync(process.execPath, ["dist/cli.js", ...line.split(" ")], options);
}

function expectRefusal({ status, stdout, stderr }, cause) {
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
}

test.each(["serve", "backup", "games", "simulate", "replay"])("%s has help with an example", (command) => {
  expect(gamenight(`${command} --help`).stdout).toContain(`Example:\n  gamenight ${command}`);
});

test("games lists what the library does", () => {
  expect(JSON.parse(gamenight("games --json").stdout)).toEqual(games);
});

test("simulate gives the same figures for the same seed", () => {
  const run = () =>
    JSON.parse(gamenight("simulate avatar --games 6 --seed 4 --bots medium,random --json").stdout);
  const summary = run();
  expect(summary).toMatchObject({ game: "avatar", games: 6, finished: 6 });
  expect(summary.winsByBot.medium + summary.winsByBot.random).toBeCloseTo(6);
  expect({ ...run(), timing: null }).toEqual({ ...summary, timing: null });
});

test.each([
  ["simulate chess", 'There is no game "chess"'],
  ["simulate avatar --players 9", "2, 3 or 4 players"],
  ["simulate avatar --games 0", "from 1 to"],
  ["simulate avatar --bots genius", "Choose random"],
  ["simulate avatar --option speed=1", 'no option "speed"'],
  ["serve --colour", "unknown option '--colour'"],
  ["serve --public-url example.test", "Give a whole address"],
  ["serve --push-services push.example.test/send", "Give hosts with commas between"],
  ["serve --database-url mysql://ann:secret@127.0.0.1", "such as postgres://"],
  ["serve --redis-url redis://127.0.0.1:1", "needs --database-url"],
  ["backup copy.db --data src", "There is no database in src"],
  ["replay nothing.json", "no file nothing.json"],
  ["replay package.json", "not a Gamenight record"],
])("%s is refused with its cause", (line, cause) => {
  expectRefusal(gamenight(line), cause);
});

test("a busy port is named, and flags are read from variables", async () => {
  const { port } = new URL((await serve()).address);
  const env = { GAMENIGHT_PORT: port, GAMENIGHT_DATA: scratchFolder(), GAMENIGHT_LAN: "false" };
  expectRefusal(gamenight("serve", env), `Port ${port} is in use`);
  expectRefusal(
    gamenight("serve", { ...env, GAMENIGHT_LAN: "perhaps" }),
    "GAMENIGHT_LAN must be true or false",
  );
});

test("a game played through the library is told as a story, and verifies", async () => {
  const match = await startMatch("avatar", { players: 2, seed: 1 });
  while (!match.outcome()) {
    const [seat] = match.waitingOn();
    match.act(seat, match.moves(seat)[0].action);
  }
  const record = match.record();
  record.seats[0].name = "Ann\u001b[2J";
  const file = join(scratchFolder(), "record.json");
  writeFileSync(file, JSON.stringify(record));
  const { stdout } = gamenight(`replay ${file} --verify`);
  expect(stdout).toMatch(/^Avatar: Ann.\[2J and Player 2\n.*Game over.*Verified: all \d+ steps/s);
  expect(stdout).not.toContain("\u001b");
});

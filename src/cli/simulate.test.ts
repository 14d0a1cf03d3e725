import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { builtInEdition, writeEditionFolder } from "../editions/folder.ts";
import { scratchFolder } from "../server/server.testkit.ts";

const gamenight = (...words) => spawnSync(process.execPath, ["dist/cli.js", ...words], { encoding: "utf8" });

test("it plays an edition from a folder, and writes a report and records that verify", () => {
  const folder = scratchFolder();
  const [edition, records, report] = ["my box", "records", "new/lab.html"].map((name) => join(folder, name));
  const files = builtInEdition("avatar");
  const cards = files["territory-cards.csv"].replace(/\n[^,]+/, "\nHome-made");
  writeEditionFolder(edition, { ...files, "territory-cards.csv": cards });
  const paths = ["--edition", edition, "--records", records, "--report", report];
  expect(gamenight("simulate", "avatar", "--games", "2", ...paths).stdout).toContain("2 of 2 games finished");
  expect(readFileSync(report, "utf8")).toContain("Home-made");
  expect(readdirSync(records)).toEqual(["avatar-1.json", "avatar-2.json"]);
  expect(gamenight("replay", join(records, "avatar-2.json"), "--verify").stdout).toContain("Verified");
});

test("Ctrl-C prints the results so far", async () => {
  const records = scratchFolder();
  const words = ["simulate", "avatar", "--games", "1000000", "--json", "--records", records];
  const child = spawn(process.execPath, ["dist/cli.js", ...words]);
  onTestFinished(() => void child.kill());
  await expect.poll(() => readdirSync(records).length, { timeout: 150_000 }).toBeGreaterThan(0);
  child.kill("SIGINT");
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  const { games, finished } = JSON.parse(stdout);
  expect([status, finished]).toEqual([130, readdirSync(records).length]);
  expect(stderr).toContain(`Stopped after ${games} of 1000000 games.`);
});

test.each([
  ["--edition nowhere", "no folder or zip nowhere"],
  ["--edition editions/naboo", 'An edition of this game says "avatar"'],
  ["--report docs", "docs"],
  ["--records package.json", "package.json"],
  ["--workers 0", "from 1 to 256"],
  ["--players 2 --bots hard,easy,easy", "3 bots do not fit in 2 seats"],
])("%s is refused before any game is played", (flags, cause) => {
  const { status, stdout, stderr } = gamenight("simulate", "avatar", ...flags.split(" "));
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

import { spawnSync } from "node:child_process";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { builtInEdition } from "../editions/folder.ts";
import { zipped } from "../editions/zip.testkit.ts";
import { GAMES } from "../games/index.ts";
import { scratchFolder } from "../server/server.testkit.ts";

/** Runs the built command. */
const gamenight = (...words) => spawnSync(process.execPath, ["dist/cli.js", ...words], { encoding: "utf8" });

function exported(game) {
  const folder = join(scratchFolder(), "my box");
  expect(gamenight("edition", "export", game, folder).status).toBe(0);
  return folder;
}

function edit(file, from, to) {
  writeFileSync(file, readFileSync(file, "utf8").replace(from, to));
}

test.each(GAMES)("$id: export then check gives the built-in edition, from a folder or a zip", (game) => {
  const files = builtInEdition(game.id);
  const { stdout, stderr } = gamenight("edition", "check", exported(game.id), "--json");
  expect([JSON.parse(stdout).edition, stderr]).toEqual([game.readEdition(files), ""]);
  const zip = join(scratchFolder(), "box.zip");
  writeFileSync(zip, zipped(files));
  expect(gamenight("edition", "check", zip, "--json").stdout).toBe(stdout);
});

test("an edited card changes play and the lab's report", () => {
  const folder = exported("avatar");
  const report = join(scratchFolder(), "report.html");
  const simulate = () => {
    const flags = ["--games", "8", "--workers", "1", "--json", "--report", report];
    return {
      ...JSON.parse(gamenight("simulate", "avatar", "--edition", folder, ...flags).stdout),
      page: readFileSync(report, "utf8"),
    };
  };
  const before = simulate();
  const cards = join(folder, "Territory-Cards-Table 1.csv");
  renameSync(join(folder, "territory-cards.csv"), cards);
  edit(cards, /^War Cry.*$/m, "<b>Thunder</b>,20,0,defeat 3 anywhere");
  const after = simulate();
  expect(after.turns.median).toBeLessThan(before.turns.median);
  expect([before, after].map(({ page }) => /&lt;b(&gt;|>)Thunder/.test(page))).toEqual([false, true]);
});

test("a count that differs is a warning, a mistake is an error, and export keeps the edited file", () => {
  const folder = exported("avatar");
  const cards = join(folder, "territory-cards.csv");
  edit(cards, /War Cry,\d/, "War Cry,9");
  expect(gamenight("edition", "check", folder)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^warning: .*here, and 40 in the printed game/),
  });
  edit(cards, "War Cry,9", "War Cry,\u001b[2J");
  const { status, stdout, stderr } = gamenight("edition", "check", folder);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain('row 6, copies: " [2J" does not fit here.');
  expect(gamenight("edition", "export", "avatar", folder).stderr).toContain("would replace it");
  expect(readFileSync(cards, "utf8")).toContain("[2J");
});

test.each([
  ["nowhere", "There is no folder or zip nowhere."],
  ["package.json", "not a zip"],
  ["scripts", "edition.yaml: The file is missing."],
])("check %s is refused with its cause", (path, cause) => {
  expect(gamenight("edition", "check", path)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(cause),
  });
});

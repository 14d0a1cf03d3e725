import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const files = execFileSync("git", ["ls-files"], { encoding: "utf8" }).split("\n");

/** The source files that a page names in backticks. Each may be given by the end of its path. */
function filesNamedIn(page) {
  const names = readFileSync(page, "utf8").matchAll(/`(?:\.\.\/)*([\w./-]+\.tsx?)`/g);
  return [...names].map(([, name]) => name);
}

test.each([
  ["docs/architecture.md", ""],
  ["docs/games/avatar.md", "src/games/avatar/"],
  ["docs/games/naboo.md", "src/games/naboo/"],
  ["docs/games/death-star.md", "src/games/death-star/"],
])("every source file that %s names exists", (page, folder) => {
  const exists = (name) =>
    files.some((file) => file === name || (file.startsWith(folder) && file.endsWith(`/${name}`)));
  expect(filesNamedIn(page).length).toBeGreaterThan(5);
  expect(filesNamedIn(page).filter((name) => !exists(name))).toEqual([]);
});

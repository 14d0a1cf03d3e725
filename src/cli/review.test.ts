import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { builtInEdition } from "../editions/folder.ts";
import { loadGame } from "../engine/load.ts";
import { Match } from "../engine/match.ts";
import { findGame } from "../games/index.ts";
import { scratchFolder } from "../server/server.testkit.ts";

const review = (...flags) =>
  spawnSync(process.execPath, ["dist/cli.js", "review", ...flags], { encoding: "utf8" });

test("review prints a finished game in words or as JSON, and refuses one that is not over", async () => {
  const match = new Match(await loadGame(findGame("avatar"), builtInEdition("avatar"), 2), { seed: 1 });
  const file = join(scratchFolder(), "record.json");
  writeFileSync(file, JSON.stringify(match.record()));
  expect(review(file)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("is over") });

  for (let move = 0; move < 24; move++) {
    const [seat] = match.waitingOn();
    match.act(seat, match.moves(seat)[0].action);
  }
  match.resign(0);
  writeFileSync(file, JSON.stringify(match.record()));
  const { game, steps, moments } = JSON.parse(review(file, "--json").stdout);
  expect([game, steps.length, moments.length]).toEqual(["avatar", match.record().steps.length, 3]);
  expect(review(file).stdout).toContain(
    `  Move made: ${moments[0].played}\n  Better: ${moments[0].better}\n`,
  );
});

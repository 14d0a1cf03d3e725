// Installs Gamenight outside the checkout, from its tarball and from its git URL, and uses it as a user would.
// The git URL gives the last commit, not the working tree.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { GAMES, playEveryGame } from "./play-every-game.js";

const PROGRAM = `
import { games, startMatch } from "gamenight";
for (const { id } of games) {
  const match = await startMatch(id, { players: 2, seed: 1 });
  const seat: number = [0, 1].findIndex((candidate) => match.moves(candidate).length > 0);
  match.act(seat, match.moves(seat)[0]!.action);
  // @ts-expect-error A seat is a number, so this fails only if the types came along.
  void (() => match.moves("first"));
}
console.log(games.length);
`;

function run(cwd, command, ...flags) {
  return execFileSync(command, flags, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

async function tryOut(source, folder) {
  writeFileSync(join(folder, "package.json"), '{ "type": "module", "private": true }');
  run(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", source);
  writeFileSync(join(folder, "program.ts"), PROGRAM);
  run(folder, resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "program.ts");
  assert.equal(run(folder, process.execPath, "program.js").trim(), String(Object.keys(GAMES).length));

  const flags = ["serve", "--port", "0", "--data", join(folder, "data")];
  const server = spawn(join(folder, "node_modules/.bin/gamenight"), flags, {
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const [printed] = await once(server.stdout, "data");
    await playEveryGame(/http:\/\/\S+/.exec(String(printed))[0]);
  } finally {
    if (server.kill()) await once(server, "exit");
  }
}

const scratch = mkdtempSync(join(tmpdir(), "gamenight-"));
try {
  const tarball = run(".", "npm", "pack", "--silent", "--pack-destination", scratch)
    .trim()
    .split("\n")
    .at(-1);
  const sources = { tarball: join(scratch, tarball), "git URL": `git+${pathToFileURL(".").href}` };
  for (const [name, source] of Object.entries(sources)) {
    await tryOut(source, mkdtempSync(join(scratch, "user-")));
    console.log(
      `Installed from its ${name}, Gamenight plays every game, and its library imports with types.`,
    );
  }
} finally {
  rmSync(scratch, { recursive: true });
}

import type { Command } from "commander";
import { checkEdition, gameOf } from "../editions/check.ts";
import { exportedEdition } from "../editions/export.ts";
import { builtInEdition, readEditionAt, writeEditionFolder } from "../editions/folder.ts";
import { labelOf } from "../editions/manifest.ts";
import { describeProblem, printable } from "../editions/problems.ts";
import { allOf, count } from "../engine/words.ts";
import { findGame, GAMES } from "../games/index.ts";
import { example } from "./flags.ts";

function exportTo(id: string, folder: string): void {
  const files = exportedEdition(findGame(id), builtInEdition(id));
  writeEditionFolder(folder, files);
  console.log(`Wrote ${allOf(Object.keys(files))} to ${folder}.`);
}

async function check(path: string, { json }: { json?: boolean }): Promise<void> {
  const given = await readEditionAt(path);
  const game = gameOf(given, GAMES, builtInEdition);
  const { files, edition, warnings, uses } = checkEdition(game, given, builtInEdition(game.id));
  const label = labelOf(files);
  for (const warning of warnings) console.error(`warning: ${describeProblem(warning)}`);
  const verdict = `"${printable(label.name)}" is an edition of ${game.title} that can be played: no problems, ${count(warnings.length, "warning")}.`;
  const readAs = uses
    .filter(({ path, usedAs }) => usedAs !== null && usedAs !== path.replace(/^.*\//, "") && usedAs !== path)
    .map(({ path, usedAs }) => printable(`${path} is read as ${usedAs}.`));
  console.log(
    json
      ? JSON.stringify({ game: game.id, ...label, edition, warnings }, null, 2)
      : [...readAs, verdict].join("\n"),
  );
}

export function addEdition(program: Command): void {
  const edition = program
    .command("edition")
    .description("write out a game's board and cards for editing, and check the result")
    .addHelpText("after", example("edition export avatar my-box", "edition check my-box"));
  edition
    .command("export")
    .description("write the built-in edition into a folder")
    .argument("<game>", "a game's id")
    .argument("<dir>", "the folder; no file in it is replaced")
    .addHelpText("after", example("edition export avatar my-box"))
    .action(exportTo);
  edition
    .command("check")
    .description("report all of an edition's problems")
    .argument("<path>", "a folder or a zip")
    .option("--json", "print the edition as parsed")
    .addHelpText("after", example("edition check my-box.zip --json"))
    .action(check);
}

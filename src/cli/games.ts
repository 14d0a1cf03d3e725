import type { Command } from "commander";
import { type GameInfo, infoOf } from "../engine/catalogue.ts";
import { oneOf } from "../engine/refusal.ts";
import { GAMES } from "../games/index.ts";
import { example } from "./flags.ts";

function describe({ id, title, summary, playerCounts, options }: GameInfo): string {
  const optionLines = Object.entries(options).map(([name, spec]) => {
    const values = spec.choices.map(({ value }) => value).join("|");
    return `  ${name}=${values} (default ${spec.default}): ${spec.help}`;
  });
  return [`${id}: ${title}, for ${oneOf(playerCounts)} players`, `  ${summary}`, ...optionLines].join("\n");
}

export function addGames(program: Command): void {
  program
    .command("games")
    .description("list the games, their player counts and their options")
    .option("--json", "print JSON")
    .addHelpText("after", example("games --json"))
    .action(({ json }: { json?: boolean }) => {
      const games = GAMES.map(infoOf);
      console.log(json ? JSON.stringify(games, null, 2) : games.map(describe).join("\n\n"));
    });
}

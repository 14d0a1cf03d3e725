import type { Command } from "commander";
import { dataFolder, example } from "./flags.ts";

export function addBackup(program: Command): void {
  program
    .command("backup")
    .description("copy the SQLite database, even while a server is using it")
    .argument("<file>", "the copy to make")
    .addOption(dataFolder())
    .addHelpText("after", example("backup friday.db"))
    .addHelpText(
      "after",
      "\nTo restore, copy it into an empty folder as gamenight.db, and serve with that --data.",
    )
    .action(async (file: string, { data }: { data: string }) => {
      const { backUp } = await import("../store/backup.ts");
      backUp(data, file);
      console.log(`Backed up to ${file}`);
    });
}

#!/usr/bin/env node
import { Command } from "commander";
import { Refusal } from "../engine/refusal.ts";
import { addEdition } from "./edition.ts";
import { addBackup } from "./backup.ts";
import { example } from "./flags.ts";
import { addGames } from "./games.ts";
import { addReplay } from "./replay.ts";
import { addReview } from "./review.ts";
import { addServe } from "./serve.ts";
import { addSimulate } from "./simulate.ts";

const program = new Command("gamenight")
  .description("Out-of-print board games in the browser. An unofficial fan work.")
  .addHelpText("after", example("serve"));
for (const add of [addServe, addBackup, addGames, addSimulate, addReplay, addReview, addEdition])
  add(program);

// A reader such as `head` may leave before the output ends.
process.stdout.on("error", () => undefined);
// A log on a full disk must not bring the server down.
process.stderr.on("error", () => undefined);

try {
  await program.parseAsync();
} catch (fault) {
  const isBadInput = fault instanceof Refusal || (fault instanceof Error && "syscall" in fault);
  if (!isBadInput) throw fault;
  console.error(`error: ${fault.message}`);
  process.exitCode = 1;
}

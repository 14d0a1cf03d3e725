import type { Command } from "commander";
import { at } from "../engine/lists.ts";
import { findGame } from "../games/index.ts";
import type { Review } from "../protocol/review.ts";
import * as words from "../review/in-words.ts";
import { reviewRecord } from "../review/review.ts";
import { openRecordFile } from "../service/record-file.ts";
import { example } from "./flags.ts";
import { print, readRecordFile } from "./replay.ts";

/** How many times the chances are printed, from the first step to the last. */
const COLUMNS = 11;

function chancesInWords(review: Review, team: words.TeamResult): string {
  const last = review.steps.length - 1;
  const indices = Array.from({ length: COLUMNS }, (_, column) => Math.round((column * last) / (COLUMNS - 1)));
  return indices.map((index) => words.percent(words.teamChance(review, team.seats, index))).join(" ");
}

function linesOf(title: string, review: Review): string[] {
  const teams = words
    .teamResults(review)
    .flatMap((team) => [
      team.name,
      `  Chance to win, from start to end: ${chancesInWords(review, team)}`,
      ...words
        .accountOf(team)
        .map((figure, row) => `  ${at(words.ACCOUNT_HEADINGS, row).padEnd(26)} ${figure.padStart(5)}`),
      `  ${words.mistakesInWords(team)}`,
    ]);
  const moments = words
    .momentsInOrder(review)
    .flatMap((moment) => [
      `Step ${moment.seq}: ${words.momentInWords(review, moment)}${words.isCostliest(review, moment) ? ` (${words.COSTLIEST.toLowerCase()})` : ""}`,
      `  Move made: ${moment.played}`,
      `  Better: ${moment.better}`,
      `  ${moment.reason}`,
    ]);
  return [
    `Game review: ${title}`,
    words.verdictOf(review),
    "",
    ...teams,
    "",
    ...(moments.length > 0 ? moments : [words.NO_MOMENTS]),
    "",
    words.KEY,
    words.ABOUT_THE_REST,
    ...review.notes,
  ];
}

async function review(file: string, { json }: { json?: boolean }): Promise<void> {
  const { record, loaded } = await openRecordFile(readRecordFile(file), findGame);
  const made = reviewRecord(loaded, record);
  await print(json ? [JSON.stringify(made)] : linesOf(loaded.game.title, made));
}

export function addReview(program: Command): void {
  program
    .command("review")
    .description("split a finished game into luck and skill, and find the moments that mattered")
    .argument("<file>", "a record, as the Game over screen saves it")
    .option("--json", "print the review as JSON")
    .addHelpText("after", example("review last-night.json"))
    .action(review);
}

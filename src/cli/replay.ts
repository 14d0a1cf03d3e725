import { readFileSync, statSync } from "node:fs";
import type { Command } from "commander";
import type { LoadedGame } from "../engine/load.ts";
import type { ReadRecord } from "../engine/record.ts";
import { Refusal } from "../engine/refusal.ts";
import { captionOf, playersOf, mapRecordSteps } from "../engine/record-steps.ts";
import { verifyRecord } from "../engine/verify.ts";
import { allOf } from "../engine/words.ts";
import { findGame } from "../games/index.ts";
import { LIMITS, sizeInWords } from "../protocol/limits.ts";
import { openRecordFile } from "../service/record-file.ts";
import { example } from "./flags.ts";

export function readRecordFile(file: string): Uint8Array {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found?.isFile()) throw new Refusal(`There is no file ${file}.`);
  if (found.size > LIMITS.recordBytes) {
    throw new Refusal(
      `That file is too large: the limit for a record is ${sizeInWords(LIMITS.recordBytes)}.`,
    );
  }
  return readFileSync(file);
}

/** The story's lines, a step at a time. */
function* story(loaded: LoadedGame, record: ReadRecord): Generator<string[]> {
  const { game, rules, options } = loaded;
  const players = playersOf(record);
  const names = (seats: number[]): string =>
    allOf(seats.map((seat) => players[seat]?.name ?? `seat ${seat}`));
  yield [`${game.title}: ${allOf(players.map(({ name }) => name))}`];
  yield* mapRecordSteps(game, record, (recorded) => {
    const told = recorded.step.events.filter(({ except }) => except === undefined);
    const sentences = told.flatMap(
      ({ event }) => game.describe(event, { pieces: rules.pieces, options, players }) ?? [],
    );
    return [captionOf(loaded, players, recorded) ?? [], sentences.map((sentence) => `  ${sentence}`)].flat();
  });
  const { outcome } = record;
  const ending = outcome
    ? `Game over (${outcome.ending}). Won by ${names(outcome.winners) || "nobody"}.`
    : "The game was not finished.";
  yield [ending];
}

/** Names and card texts are other people's, and must not steer the terminal. */
function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, "\uFFFD");
}

/** Waits for a slow reader, so that the story does not pile up in memory. */
export function print(lines: string[]): Promise<unknown> {
  const text = lines.map((line) => `${printable(line)}\n`).join("");
  return new Promise((resolve) => process.stdout.write(text, resolve));
}

async function replay(file: string, { verify }: { verify?: boolean }): Promise<void> {
  const { record, loaded } = await openRecordFile(readRecordFile(file), findGame);
  // Nothing is printed of a record that is refused, so the story is first told to nobody.
  const rehearsal = story(loaded, record);
  while (!rehearsal.next().done);
  if (verify) verifyRecord(loaded, record);
  for (const lines of story(loaded, record)) await print(lines);
  if (verify) await print([`Verified: all ${record.steps.length} steps follow from the rules.`]);
}

export function addReplay(program: Command): void {
  program
    .command("replay")
    .description("print a record as a story")
    .argument("<file>", "a record, as the Game over screen saves it")
    .option("--verify", "also run its inputs through the rules again, and compare")
    .addHelpText("after", example("replay last-night.json --verify"))
    .action(replay);
}

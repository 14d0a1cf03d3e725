import { readFileSync, statSync } from "node:fs";
import type { Command } from "commander";
import { type LoadedGame, loadGame } from "../engine/load.ts";
import { type GameRecord, readRecord } from "../engine/record.ts";
import { Refusal } from "../engine/refusal.ts";
import { captionOf, playersOf, mapRecordSteps } from "../engine/record-steps.ts";
import { verifyRecord } from "../engine/verify.ts";
import { allOf } from "../engine/words.ts";
import { findGame } from "../games/index.ts";
import { LIMITS, sizeInWords } from "../protocol/limits.ts";
import { example } from "./flags.ts";

function readRecordFile(file: string): GameRecord {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found?.isFile()) throw new Refusal(`There is no file ${file}.`);
  if (found.size > LIMITS.recordBytes) {
    throw new Refusal(
      `That file is too large: the limit for a record is ${sizeInWords(LIMITS.recordBytes)}.`,
    );
  }
  return readRecord(new TextDecoder().decode(readFileSync(file)));
}

function story(loaded: LoadedGame, record: GameRecord): string[] {
  const { game, rules, options } = loaded;
  const players = playersOf(record);
  const names = (seats: number[]): string =>
    allOf(seats.map((seat) => players[seat]?.name ?? `seat ${seat}`));
  const steps = mapRecordSteps(game, record, (recorded) => {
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
  return [`${game.title}: ${allOf(players.map(({ name }) => name))}`, ...[...steps].flat(), ending];
}

/** Names and card texts are other people's, and must not steer the terminal. */
function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, "\uFFFD");
}

async function replay(file: string, { verify }: { verify?: boolean }): Promise<void> {
  const record = readRecordFile(file);
  const loaded = await loadGame(findGame(record.game), record.edition, record.seats.length, record.options);
  const lines = story(loaded, record);
  if (verify) {
    verifyRecord(loaded, record);
    lines.push(`Verified: all ${record.steps.length} steps follow from the rules.`);
  }
  console.log(lines.map(printable).join("\n"));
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

import { closeSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { SingleBar } from "cli-progress";
import { type Command, InvalidArgumentError } from "commander";
import { checkEdition } from "../editions/check.ts";
import { builtInEdition, readEditionAt } from "../editions/folder.ts";
import { withoutPictures } from "../editions/pictures.ts";
import { describeProblem } from "../editions/problems.ts";
import { BOT_LEVELS, type BotLevel } from "../engine/game.ts";
import { loadGame } from "../engine/load.ts";
import { oneOf, Refusal } from "../engine/refusal.ts";
import { findGame } from "../games/index.ts";
import { decksOf } from "../lab/cards.ts";
import { figureOf, shareGroupsOf, leadChangesOf, lengthOf } from "../lab/figures.ts";
import { simulateInParallel } from "../lab/parallel.ts";
import type { SimulationPlan } from "../lab/simulate.ts";
import type { Summary } from "../lab/summary.ts";
import { example, wholeNumber } from "./flags.ts";

const INTERRUPTED = 130;

interface Flags {
  players?: number;
  games: number;
  seed: string;
  bots: BotLevel[];
  iterations?: number;
  option?: Record<string, string>;
  edition?: string;
  workers: number;
  records?: string;
  report?: string;
  json?: boolean;
}

function botList(text: string): BotLevel[] {
  return text.split(",").map((name) => {
    const level = BOT_LEVELS.find((known) => known === name.trim().toLowerCase());
    if (level) return level;
    throw new InvalidArgumentError(`There is no bot "${name}". Choose ${oneOf(BOT_LEVELS)}.`);
  });
}

function optionPair(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  if (name === undefined || value === undefined) throw new InvalidArgumentError("Write it as name=value.");
  return { ...earlier, [name.trim()]: value };
}

function describe(summary: Summary): string {
  const { game, players, games, finished } = summary;
  const findings = shareGroupsOf(summary).flatMap(({ title, rows }) => [
    title,
    ...rows.map((row) => `  ${row.name.padEnd(18)}  ${figureOf(row)}`),
  ]);
  const cards = decksOf(summary).flatMap((deck) => deck.cards);
  const outliers = cards.flatMap(({ name, verdict }) => (verdict ? [`${name} (${verdict})`] : []));
  return [
    `${game}, ${players} players: ${finished} of ${games} games finished. Brackets hold 95% intervals.`,
    lengthOf(summary),
    leadChangesOf(summary),
    ...findings,
    ...(cards.length > 0 ? [`Cards that look dead or dominant: ${outliers.join(", ") || "none"}`] : []),
  ].join("\n");
}

async function planFor(
  id: string,
  { players, games, seed, bots, iterations, option, edition }: Flags,
): Promise<SimulationPlan> {
  const game = findGame(id);
  const builtIn = builtInEdition(game.id);
  const { files, warnings } =
    edition === undefined
      ? { files: builtIn, warnings: [] }
      : checkEdition(game, await readEditionAt(edition), builtIn);
  for (const warning of warnings) console.error(`warning: ${describeProblem(warning)}`);
  const loaded = await loadGame(game, withoutPictures(files), players ?? game.suggestedPlayers, option);
  if (bots.length > loaded.players) {
    throw new Refusal(`${bots.length} bots do not fit in ${loaded.players} seats.`);
  }
  return { loaded, games, seed, bots, iterations };
}

/** A path that cannot be written fails now, and not after a long run. */
function prepareOutputs({ records, report }: Flags): void {
  if (records !== undefined) mkdirSync(records, { recursive: true });
  if (report === undefined) return;
  mkdirSync(dirname(report), { recursive: true });
  closeSync(openSync(report, "a"));
}

async function playWithProgress(plan: SimulationPlan, { workers, records }: Flags): Promise<Summary> {
  const interruption = new AbortController();
  process.on("SIGINT", () => interruption.abort());
  const format = "{bar} {value} of {total} games, {eta_formatted} left";
  const bar = new SingleBar({ format, clearOnComplete: true, gracefulExit: false, etaBuffer: 200 });
  bar.start(plan.games, 0);

  function onGame(number: number, record: string | null): void {
    bar.increment();
    if (records === undefined || record === null) return;
    const serial = String(number + 1).padStart(String(plan.games).length, "0");
    writeFileSync(join(records, `${plan.loaded.game.id}-${serial}.json`), record);
  }

  try {
    const { signal } = interruption;
    return await simulateInParallel(plan, { workers, signal, keepsRecords: records !== undefined, onGame });
  } finally {
    bar.stop();
  }
}

async function run(id: string, flags: Flags): Promise<void> {
  const plan = await planFor(id, flags);
  prepareOutputs(flags);
  const summary = await playWithProgress(plan, flags);
  if (summary.games < plan.games) {
    console.error(`Stopped after ${summary.games} of ${plan.games} games.`);
    process.exitCode = INTERRUPTED;
  }
  console.log(flags.json ? JSON.stringify(summary, null, 2) : describe(summary));
  if (flags.report === undefined) return;
  const { reportOf } = await import("../lab/report.ts");
  writeFileSync(flags.report, reportOf(plan, summary));
}

export function addSimulate(program: Command): void {
  program
    .command("simulate")
    .description("play games between bots, and sum them up; Ctrl-C prints the results so far")
    .argument("<game>", "a game's id")
    .option("--players <n>", "players in each game", wholeNumber(0, 1000))
    .option("--games <k>", "games to play", wholeNumber(1, 10_000_000), 100)
    .option("--seed <s>", "the same seed plays the same games", "1")
    .option("--bots <a,b,…>", `${oneOf(BOT_LEVELS)}; they rotate through the seats`, botList, ["medium"])
    .option("--iterations <n>", "hard's search budget for a move", wholeNumber(1, 1_000_000))
    .option("--option <name=value>", "a game option; may be given many times", optionPair)
    .option("--edition <path>", "an edition's folder or zip, in place of the built-in one")
    .option("--workers <n>", "threads to play on", wholeNumber(1, 256), availableParallelism())
    .option("--records <dir>", "write each game's record into this folder")
    .option("--report <file.html>", "write a page of plots")
    .option("--json", "print JSON")
    .addHelpText(
      "after",
      example("simulate avatar --players 3 --games 1000 --bots medium,random --report lab.html"),
    )
    .action(run);
}

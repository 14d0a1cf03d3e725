import { type Command, InvalidArgumentError } from "commander";
import { builtInEdition } from "../editions/folder.ts";
import { BOT_LEVELS, type BotLevel } from "../engine/game.ts";
import { loadGame } from "../engine/load.ts";
import { oneOf, Refusal } from "../engine/refusal.ts";
import { findGame } from "../games/index.ts";
import { percentWithInterval } from "../lab/interval.ts";
import { simulate, type Summary } from "../lab/simulate.ts";
import { example, wholeNumber } from "./flags.ts";

interface Flags {
  players?: number;
  games: number;
  seed: string;
  bots: BotLevel[];
  option?: Record<string, string>;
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

function describe({
  game,
  players,
  games,
  finished,
  endings,
  winsBySeat,
  winsByBot,
  turns,
}: Summary): string {
  const shares = (counts: [string, number][]): string[] =>
    counts.map(([name, count]) => `  ${name.padEnd(20)}${percentWithInterval(count, finished)}`);
  return [
    `${game}, ${players} players: ${finished} of ${games} games finished`,
    `Turns: median ${turns.median}, 95th percentile ${turns.p95}`,
    "Endings, with 95% intervals",
    ...shares(Object.entries(endings)),
    "Wins by seat",
    ...shares(winsBySeat.map((wins, seat) => [`seat ${seat}`, wins])),
    "Wins by bot",
    ...shares(Object.entries(winsByBot)),
  ].join("\n");
}

async function run(id: string, { players, games, seed, bots, option, json }: Flags): Promise<void> {
  const game = findGame(id);
  const loaded = await loadGame(game, builtInEdition(game.id), players ?? game.suggestedPlayers, option);
  if (bots.length > loaded.players) {
    throw new Refusal(`${bots.length} bots do not fit in ${loaded.players} seats.`);
  }
  const summary = simulate({ loaded, games, seed, bots });
  console.log(json ? JSON.stringify(summary, null, 2) : describe(summary));
}

export function addSimulate(program: Command): void {
  program
    .command("simulate")
    .description("play games between bots, and sum them up")
    .argument("<game>", "a game's id")
    .option("--players <n>", "players in each game", wholeNumber(0, 1000))
    .option("--games <k>", "games to play", wholeNumber(1, 10_000_000), 100)
    .option("--seed <s>", "the same seed plays the same games", "1")
    .option("--bots <a,b,…>", `${oneOf(BOT_LEVELS)}; they rotate through the seats`, botList, ["medium"])
    .option("--option <name=value>", "a game option; may be given many times", optionPair)
    .option("--json", "print JSON")
    .addHelpText("after", example("simulate avatar --players 3 --games 1000 --bots medium,random"))
    .action(run);
}

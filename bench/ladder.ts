// How often a medium bot in the person's seat wins each rung:
// npx tsx bench/ladder.ts [all | GAME | RUNG] [GAMES]
import { botsOf, playNextStep } from "../src/bots/autoplay.ts";
import { builtInEdition } from "../src/editions/folder.ts";
import type { BotLevel, Game } from "../src/engine/game.ts";
import type { Rung } from "../src/engine/ladder.ts";
import { loadGame } from "../src/engine/load.ts";
import { Match } from "../src/engine/match.ts";
import { GAMES } from "../src/games/index.ts";
import { percentWithInterval } from "../src/lab/interval.ts";
import { processorSeconds } from "./interleave.ts";

const [wanted = "all", amount = "200"] = process.argv.slice(2);

/** `null` is the person's seat, which `botsOf` gives to a medium bot. */
type Levels = (BotLevel | null)[];

async function measure(game: Game, rung: Rung, bots: Levels, games: number): Promise<void> {
  const loaded = await loadGame(game, builtInEdition(game.id), bots.length, rung.options);
  const started = processorSeconds();
  let wins = 0;
  for (let number = 0; number < games; number++) {
    const match = new Match(loaded, { seed: `ladder/${rung.id}/${number}`, bots });
    const players = botsOf(match);
    while (playNextStep(match, players));
    wins += Number(match.outcome()?.winners.includes(bots.indexOf(null)));
  }
  const seats = bots.map((level) => level ?? "you").join();
  const seconds = (processorSeconds() - started).toFixed(0);
  console.log(
    [game.id, rung.id, seats, `${wins} of ${games}`, percentWithInterval(wins, games), `${seconds} s`].join(
      "\t",
    ),
  );
}

for (const game of GAMES) {
  for (const rung of game.ladder?.rungs ?? []) {
    if (!["all", game.id, rung.id].includes(wanted)) continue;
    const levels = rung.seats.map((seat) => seat?.bot ?? null);
    await measure(game, rung, levels, Number(amount));
  }
}

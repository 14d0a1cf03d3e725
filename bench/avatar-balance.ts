import { builtInEdition } from "../src/editions/folder.ts";
import type { Match } from "../src/engine/match.ts";
import { loadGame } from "../src/engine/load.ts";
import { avatar } from "../src/games/avatar/index.ts";
import { percentWithInterval } from "../src/lab/interval.ts";
import { simulate } from "../src/lab/simulate.ts";

const games = Number(process.argv[2] ?? 1000);
const edition = builtInEdition(avatar.id);
const pieces = avatar.readEdition(edition);

/** Counts of card plays, challenges and first-player wins, keyed by what happened. */
class EventCounts {
  private readonly counts = new Map<string, number>();

  of(key: string): number {
    return this.counts.get(key) ?? 0;
  }

  note(match: Match): void {
    const winners = match.outcome()?.winners ?? [];
    for (const event of match.events(null)) {
      if ("card" in event) this.add(`${event.type} ${String(event.card)}`);
      if ("challenge" in event) this.add(`${event.type} ${String(event.challenge)}`);
      if (event.type === "first-player-rolled" && "seat" in event && winners.includes(Number(event.seat))) {
        this.add("first player won", 1 / winners.length);
      }
    }
  }

  private add(key: string, amount = 1): void {
    this.counts.set(key, this.of(key) + amount);
  }
}

for (const players of avatar.playerCounts) {
  const loaded = await loadGame(avatar, edition, players);
  const counts = new EventCounts();
  const summary = simulate({ loaded, games, seed: 1, bots: ["medium"] }, (match) => counts.note(match));
  const { finished, turns, endings, events } = summary;
  const firstWins = counts.of("first player won");
  const plays = pieces.cards.map(
    ({ name, copies }, card) => `${name} ${(counts.of(`card-played ${card}`) / copies / games).toFixed(2)}`,
  );
  const completions = pieces.challenges.map(({ name }, card) => {
    const share = counts.of(`challenge-completed ${card}`) / counts.of(`challenge-revealed ${card}`);
    return `${name} ${Math.round(share * 100)}%`;
  });
  const completed = percentWithInterval(
    events["challenge-completed"] ?? 0,
    events["challenge-revealed"] ?? 0,
  );
  const duel = simulate({
    loaded,
    games: Math.ceil(games / 4),
    seed: 1,
    bots: ["medium", ...Array<"random">(players - 1).fill("random")],
  });

  console.log(`${players} players: ${finished} of ${games} finished, median ${turns.median} turns`);
  console.log(`  Tree falls: ${percentWithInterval(endings["tree-destroyed"] ?? 0, games)}`);
  console.log(
    `  First player wins: ${percentWithInterval(firstWins, games)}, ${((firstWins * players) / games).toFixed(2)} of a fair share`,
  );
  console.log(`  Avatar cards completed: ${completed}; ${completions.join(", ")}`);
  console.log(`  Plays a copy a game: ${plays.join(", ")}`);
  console.log(
    `  One medium bot among random ones wins: ${percentWithInterval(duel.winsByBot.medium ?? 0, duel.games)}`,
  );
}

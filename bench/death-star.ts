// The balance of the built-in edition between medium bots: tsx bench/death-star.ts [games] [seed] [pace]
import { botsOf, playNextStep } from "../src/bots/autoplay.ts";
import { builtInEdition } from "../src/editions/folder.ts";
import { at, range, sum } from "../src/engine/lists.ts";
import { Match } from "../src/engine/match.ts";
import { deathStar } from "../src/games/death-star/index.ts";
import type { DeathStar, Options, Pace } from "../src/games/death-star/rules/state.ts";
import { percentWithInterval } from "../src/lab/interval.ts";

const games = Number(process.argv[2] ?? 500);
const seed = process.argv[3] ?? "1";
const paces = (["relaxed", "race"] as const).filter((pace) => pace === (process.argv[4] ?? pace));
const files = builtInEdition(deathStar.id);
const edition = deathStar.readEdition(files);
const missions = edition.pieces.missions.map(({ name }) => ({ name, wins: 0, share: 0 }));

async function* play(pace: Pace, players: number): AsyncGenerator<Match<DeathStar>> {
  const options: Options = { pace, turnSeconds: [], headStart: [], pupil: "anyone" };
  const rules = await deathStar.load(edition, options, players);
  for (const number of range(games)) {
    const match = new Match<DeathStar>(
      { game: deathStar, rules, players, options, edition: files },
      { seed: `${seed}/${number}`, bots: range(players).map(() => "medium") },
    );
    const bots = botsOf(match);
    while (playNextStep(match, bots));
    yield match;
  }
}

async function measure(pace: Pace, players: number): Promise<object> {
  const total = { fallen: 0, late: 0, turns: 0, detained: 0, rounds: 0 };
  for await (const match of play(pace, players)) {
    const { state } = match.position;
    total.turns += state.turns;
    total.detained += match
      .events(null)
      .filter((event) => event.type === "turn-began" && event.detained).length;
    if (state.outcome?.ending !== "reactor-destroyed") {
      total.fallen += 1;
      total.rounds += state.turns / players;
      continue;
    }
    const ran = pace === "relaxed" ? state.elapsed : match.now - state.zero;
    if (ran >= 0.8 * state.tapeLength) total.late += 1;
    for (const [seat, player] of state.players.entries()) {
      const mission = at(missions, player.mission);
      mission.share += 1 / players;
      if (state.outcome.winners.includes(seat)) mission.wins += 1;
    }
  }
  return {
    pace,
    players,
    "planet falls": percentWithInterval(total.fallen, games),
    "x fair share": ((total.fallen / games) * players).toFixed(2),
    "wins in last fifth": percentWithInterval(total.late, games - total.fallen),
    "turns detained": `${((100 * total.detained) / total.turns).toFixed(1)}%`,
    "rounds a tape": Math.round(total.rounds / total.fallen),
  };
}

const rows = [];
for (const pace of paces) {
  for (const players of deathStar.playerCounts) {
    const row = await measure(pace, players);
    console.error(Object.values(row).join(" | "));
    rows.push(row);
  }
}
console.table(rows);
console.log(
  `Wins as a multiple of each mission's share, over ${sum(missions.map(({ wins }) => wins))} Rebel wins:`,
);
for (const { name, wins, share } of missions) console.log(`  ${name}: ${(wins / share).toFixed(2)}`);

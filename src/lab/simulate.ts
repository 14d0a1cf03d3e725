import { median, quantile } from "simple-statistics";
import { botsOf, playOn } from "../bots/autoplay.ts";
import type { Seed } from "../engine/chance.ts";
import type { BotLevel } from "../engine/game.ts";
import { at, range } from "../engine/lists.ts";
import type { LoadedGame } from "../engine/load.ts";
import { Match } from "../engine/match.ts";

/** A game still going after this many steps is counted as not finished. */
const STEP_LIMIT = 20_000;

export interface Plan {
  loaded: LoadedGame;
  games: number;
  seed: Seed;
  /** They fill the seats in order, and move on by one seat each game. */
  bots: BotLevel[];
}

export interface Summary {
  game: string;
  players: number;
  games: number;
  finished: number;
  endings: Record<string, number>;
  winsBySeat: number[];
  winsByBot: Record<string, number>;
  turns: { median: number; p95: number };
  events: Record<string, number>;
  timing: { actionsPerSecond: number };
}

/** Plays each game of the plan when it is asked for. */
export function* playGames({ loaded, games, seed, bots }: Plan): Generator<Match> {
  for (const number of range(games)) {
    const seated = range(loaded.players).map((seat) => at(bots, (seat + number) % bots.length));
    const match = new Match(loaded, { seed: `${seed}/${number}`, bots: seated });
    const players = botsOf(match);
    while (match.history.length < STEP_LIMIT && playOn(match, players));
    yield match;
  }
}

function add(counts: Record<string, number>, key: string, amount = 1): void {
  counts[key] = (counts[key] ?? 0) + amount;
}

/** Shared wins are split, so sums of thirds need rounding to read well. */
function rounded(wins: number): number {
  return Number(wins.toFixed(6));
}

export function simulate(plan: Plan, onGame?: (match: Match, number: number) => void): Summary {
  const { game, players, rules } = plan.loaded;
  const endings: Record<string, number> = {};
  const events: Record<string, number> = {};
  const winsByBot: Record<string, number> = Object.fromEntries(plan.bots.map((bot) => [bot, 0]));
  const winsBySeat = range(players).map(() => 0);
  const turns: number[] = [];
  let finished = 0;
  let steps = 0;
  const started = performance.now();

  for (const match of playGames(plan)) {
    turns.push(rules.turns(match.position.state));
    steps += match.history.length;
    for (const { type } of match.events(null)) add(events, type);
    onGame?.(match, turns.length);
    const outcome = match.outcome();
    if (outcome === null) continue;
    finished += 1;
    add(endings, outcome.ending);
    for (const seat of outcome.winners) {
      const share = 1 / outcome.winners.length;
      winsBySeat[seat] = at(winsBySeat, seat) + share;
      add(winsByBot, String(match.bots[seat]), share);
    }
  }

  return {
    game: game.id,
    players,
    games: plan.games,
    finished,
    endings,
    winsBySeat: winsBySeat.map(rounded),
    winsByBot: Object.fromEntries(Object.entries(winsByBot).map(([bot, wins]) => [bot, rounded(wins)])),
    turns: { median: median(turns), p95: Math.ceil(quantile(turns, 0.95)) },
    events,
    timing: { actionsPerSecond: Math.round((steps * 1000) / (performance.now() - started)) },
  };
}

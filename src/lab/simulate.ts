import { botsOf, playNextStep } from "../bots/autoplay.ts";
import type { Seed } from "../engine/chance.ts";
import type { BotLevel } from "../engine/game.ts";
import { at, range } from "../engine/lists.ts";
import type { LoadedGame } from "../engine/load.ts";
import { Match } from "../engine/match.ts";
import { observe } from "./observation.ts";
import type { Summary } from "./summary.ts";
import { SummaryBuilder } from "./summary-builder.ts";

/** A game still going after this many steps is counted as not finished. */
const STEP_LIMIT = 20_000;

export interface SimulationPlan {
  loaded: LoadedGame;
  games: number;
  seed: Seed;
  /** They fill the seats in order, and move on by one seat each game. */
  bots: BotLevel[];
  /** The budget that `hard` searches with, if not its game's own. */
  iterations?: number | undefined;
}

/** A game depends on the plan and its own number, and on no other game. */
export function playGame({ loaded, seed, bots, iterations }: SimulationPlan, number: number): Match {
  const seated = range(loaded.players).map((seat) => at(bots, (seat + number) % bots.length));
  const match = new Match(loaded, { seed: `${seed}/${number}`, bots: seated });
  const players = botsOf(match, iterations);
  while (match.history.length < STEP_LIMIT && playNextStep(match, players));
  return match;
}

/** Plays each game of the plan when it is asked for. */
export function* playGames(plan: SimulationPlan): Generator<Match> {
  for (let number = 0; number < plan.games; number++) yield playGame(plan, number);
}

/** Plays the whole plan on this thread. */
export function simulate(plan: SimulationPlan, onGame?: (match: Match) => void): Summary {
  const builder = new SummaryBuilder(plan.loaded);
  for (const match of playGames(plan)) {
    builder.add(observe(match, builder.labMeasures));
    onGame?.(match);
  }
  return builder.summary();
}

import type { LoadedGame } from "../engine/load.ts";
import { sum } from "../engine/lists.ts";
import { RunawayStepError } from "../engine/referee.ts";
import { decksOf } from "../lab/cards.ts";
import { intervalOf } from "../lab/interval.ts";
import { observe } from "../lab/observation.ts";
import { playGame } from "../lab/simulate.ts";
import type { RoleResults, Summary } from "../lab/summary.ts";
import { SummaryBuilder } from "../lab/summary-builder.ts";

/** The same for every trial, so that two versions of a box meet the same dice. */
const SEED = "trial";
/** Every bot is of one level, and a seat's number says nothing that its turn order does not. */
const DULL_ROLES = ["bot", "seat"];

interface Winner {
  holder: string;
  /** Of the finished games that had it. */
  share: number;
  /** Whether it wins more than its share, by more than chance would explain. */
  isFavoured: boolean;
}

/** What games between bots have shown so far. */
export interface TrialReport {
  players: number;
  played: number;
  finished: number;
  usualTurns: number;
  endings: { ending: string; share: number }[];
  /** By role, such as "side" or "turn order". */
  winners: { role: string; holders: Winner[] }[];
  /** Both are `null` in a game without cards. */
  deadCards: string[] | null;
  dominantCards: string[] | null;
}

function winnersAmong(results: Record<string, RoleResults>): Winner[] {
  const all = Object.values(results);
  const decided = sum(all.map(({ wins }) => wins)) / sum(all.map(({ fairWins }) => fairWins));
  return Object.entries(results)
    .map(([holder, { games, wins, fairWins }]) => ({
      holder,
      share: wins / games,
      isFavoured: all.length > 1 && intervalOf(wins, games).low > (decided * fairWins) / games,
    }))
    .sort((a, b) => b.share - a.share);
}

function reportOf(summary: Summary, played: number): TrialReport {
  const { players, finished, turns, endings, standings } = summary;
  const cards = decksOf(summary).flatMap((deck) => deck.cards);
  const cardsJudged = (wanted: string): string[] | null =>
    cards.length > 0 ? cards.filter(({ verdict }) => verdict === wanted).map(({ name }) => name) : null;
  return {
    players,
    played,
    finished,
    usualTurns: Math.round(turns.median),
    endings: Object.entries(endings)
      .map(([ending, games]) => ({ ending, share: games / finished }))
      .sort((a, b) => b.share - a.share),
    winners: Object.entries(standings)
      .filter(([role]) => !DULL_ROLES.includes(role))
      .map(([role, results]) => ({ role, holders: winnersAmong(results) })),
    deadCards: cardsJudged("dead"),
    dominantCards: cardsJudged("dominant"),
  };
}

/** Plays games between medium bots, and reports after each. A game that runs away counts as not finished. */
export function* playTrial(loaded: LoadedGame, games: number): Generator<TrialReport> {
  const builder = new SummaryBuilder(loaded);
  for (let number = 0; number < games; number++) {
    try {
      const match = playGame({ loaded, games, seed: SEED, bots: ["medium"] }, number);
      builder.add(observe(match, builder.labMeasures));
    } catch (fault) {
      if (!(fault instanceof RunawayStepError)) throw fault;
    }
    yield reportOf(builder.summary(), number + 1);
  }
}

import type { CountablePosition, Weights } from "../../src/bots/evaluation.ts";
import type { Decision, SearchGuide } from "../../src/bots/search-guide.ts";
import type { Chance } from "../../src/engine/chance.ts";
import type { Bot, GameTypes } from "../../src/engine/game.ts";
import { at, range } from "../../src/engine/lists.ts";
import { silentStep } from "../../src/engine/silent-step.ts";
import { type Counted, type Trace, Trainer } from "./trainer.ts";

const MOST_TURNS = 500;
/** The players take up the latest weights after this many games. */
const GAMES_A_GENERATION = 250;
const GAMES_A_STEP = 8;
/** How many times a game is learned from, on average. */
const USES_A_GAME = 12;
const FIRST_RATE = 0.004;
/** The rate has halved after this many games. */
const SLOWS_OVER = 4000;

/** What differs from game to game in learning an evaluation. */
export interface Learner<S extends GameTypes> {
  guideWith(weights?: Weights): SearchGuide<S>;
  positionOf(state: S["state"]): CountablePosition;
  /** For a guide that judges a move before its chance is known: the position as it judges it. */
  positionAfter?(decision: Decision<S>, action: S["action"]): CountablePosition | null;
  /** Plays the first games, when there are no weights yet. */
  teacher: Bot<S>;
  taughtGames: number;
  playerCounts: number[];
  /** The share of steps whose position is learned from: at the start of a turn, and within one. */
  sampled: { turnStart: number; midTurn: number };
  /** How often a player tries any of its candidates, so that the games show what lesser moves lead to. */
  curiosity: number;
  units: number;
  lambda: number;
  /** How many of the latest games are learned from. */
  gamesKept: number;
}

type Policy<S extends GameTypes> = (decision: Decision<S>) => S["action"];

function policyOf<S extends GameTypes>(
  learner: Learner<S>,
  guide: SearchGuide<S>,
  isTaught: boolean,
): Policy<S> {
  return (decision) => {
    const { state, seat, actions, chance } = decision;
    if (actions.length === 1) return at(actions, 0);
    if (isTaught) {
      const view = guide.rules.view(state, seat);
      return learner.teacher.choose({ seat, view, actions, chance, mustAct: true }) ?? at(actions, 0);
    }
    const candidates = guide.candidates(decision);
    return (chance.fraction() < learner.curiosity ? chance.pick(candidates) : at(candidates, 0)).action;
  };
}

/** Plays a game without a clock. `null` if nobody wins it. */
function play<S extends GameTypes>(
  learner: Learner<S>,
  { rules }: SearchGuide<S>,
  policy: Policy<S>,
  trainer: Trainer,
  chance: Chance,
): Trace | null {
  const seats = range(chance.pick(learner.playerCounts));
  const state = rules.setup(
    seats.map(() => ({ bot: true })),
    silentStep(chance),
  );
  const positions: Counted[] = [];
  let lastTurn = -1;
  while (rules.outcome(state) === null && rules.turnCounter(state) < MOST_TURNS) {
    const seat = at(rules.waitingOn(state), 0);
    const decision = { state, seat, actions: rules.legalActions(state, seat), chance };
    const action = policy(decision);
    const isTurnStart = rules.turnCounter(state) !== lastTurn;
    lastTurn = rules.turnCounter(state);
    if (chance.fraction() < (isTurnStart ? learner.sampled.turnStart : learner.sampled.midTurn)) {
      const after = chance.below(4) > 0 ? learner.positionAfter?.(decision, action) : null;
      positions.push(trainer.count(after ?? learner.positionOf(state)));
    }
    rules.apply(state, seat, action, silentStep(chance));
  }
  const winners = rules.outcome(state)?.winners ?? [];
  if (winners.length === 0) return null;
  return { positions, result: seats.map((seat) => Number(winners.includes(seat)) / winners.length) };
}

export interface Generation {
  games: number;
  /** The log loss on this generation's games, before they were learned from. */
  loss: number;
  weights: Weights;
}

/** Learns from nothing, for as long as it is asked. A shorter run is the start of a longer one. */
export function* generations<S extends GameTypes>(
  learner: Learner<S>,
  chance: Chance,
): Generator<Generation> {
  const trainer = new Trainer(learner.units, learner.lambda, chance);
  let kept: Trace[] = [];
  for (let games = GAMES_A_GENERATION; ; games += GAMES_A_GENERATION) {
    const guide = learner.guideWith(trainer.weights());
    const policy = policyOf(learner, guide, games <= learner.taughtGames);
    const fresh = range(GAMES_A_GENERATION).flatMap(
      () => play(learner, guide, policy, trainer, chance) ?? [],
    );
    const loss = trainer.loss(fresh);
    kept = [...kept, ...fresh].slice(-learner.gamesKept);
    for (let used = 0; used < fresh.length * USES_A_GAME; used += GAMES_A_STEP) {
      const batch = range(GAMES_A_STEP).map(() => chance.pick(kept));
      trainer.learn(batch, FIRST_RATE / Math.sqrt(1 + (3 * games) / SLOWS_OVER));
    }
    yield { games, loss, weights: trainer.weights() };
  }
}

import { Rollout } from "../bots/rollout.ts";
import { SharedRandomness } from "../bots/shared-randomness.ts";
import { type Chance, quickChance } from "../engine/chance.ts";
import { at, range } from "../engine/lists.ts";
import type { ReviewedGame } from "./reviewed-game.ts";

/** Ends a turn that the cards of a home-made edition could keep going for ever. */
const MOST_STEPS = 100;

/** Makes a state to play on from, which the caller may change. Whatever it rolls comes from `dice`. */
export type Opening = (sample: number, dice: Chance) => object;

/** Each seat's chance to win at the start of a turn, or its share of the win once the game is over. */
export function chancesAt({ guide, players }: ReviewedGame, state: object): number[] {
  const winners = guide.rules.outcome(state)?.winners;
  if (!winners) return guide.winChances(state);
  return range(players).map((seat) => (winners.includes(seat) ? 1 / winners.length : 0));
}

/** Plays on in place until the turn is over. */
function finishTurn(
  { guide }: ReviewedGame,
  state: object,
  turn: number,
  dice: SharedRandomness,
  chance: Chance,
): void {
  const { rules } = guide;
  const rollout = new Rollout(rules, state, dice);
  while (rules.turnCounter(state) === turn && !rules.outcome(state) && rollout.steps < MOST_STEPS) {
    const [seat] = rules.waitingOn(state);
    if (rollout.cueBefore(seat)) continue;
    if (seat === undefined) return;
    const actions = rules.legalActions(state, seat);
    const hasChoice = actions.length > 1;
    rollout.act(seat, hasChoice ? guide.rolloutAction({ state, seat, actions, chance }) : at(actions, 0));
  }
}

/**
 * The chances that each opening leaves once `turn` is over, by opening, then by sample, then by seat. In one sample
 * every opening meets the same dice, so the differences between them hold little noise.
 */
export function playOut(
  reviewed: ReviewedGame,
  openings: Opening[],
  { turn, samples, chance }: { turn: number; samples: number; chance: Chance },
): number[][][] {
  const [firstDice, laterDice] = [new SharedRandomness(chance), new SharedRandomness(chance)];
  const results = openings.map((): number[][] => []);
  for (const sample of range(samples)) {
    firstDice.nextSample();
    laterDice.nextSample();
    const seed = chance.below(2 ** 32);
    for (const [index, open] of openings.entries()) {
      firstDice.beginTurn(0);
      const state = open(sample, firstDice);
      finishTurn(reviewed, state, turn, laterDice, quickChance(seed));
      at(results, index).push(chancesAt(reviewed, state));
    }
  }
  return results;
}

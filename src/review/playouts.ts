import { fingerprint } from "../bots/fingerprint.ts";
import { Rollout } from "../bots/rollout.ts";
import { SharedRandomness } from "../bots/shared-randomness.ts";
import type { Chance } from "../engine/chance.ts";
import type { Seat, Tagged } from "../engine/game.ts";
import { at, range } from "../engine/lists.ts";
import { silentStep } from "../engine/silent-step.ts";
import type { Choice } from "./choices.ts";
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

type Policy = (state: object, seat: Seat, actions: Tagged[]) => Tagged;

/** Chooses as the guide does. Samples often come to the same view, and then its choice is not worked out again. */
function rememberingPolicy({ guide }: ReviewedGame, chance: Chance): Policy {
  const known = new Map<number, Tagged>();
  return (state, seat, actions) => {
    if (actions.length === 1) return at(actions, 0);
    const key = fingerprint([seat, guide.rules.view(state, seat)]);
    const action = known.get(key) ?? guide.rolloutAction({ state, seat, actions, chance });
    // A guess must be made afresh each time.
    if (guide.isJudged(action)) known.set(key, action);
    return action;
  };
}

/** Plays on in place until the turn is over. */
function finishTurn(
  { guide }: ReviewedGame,
  state: object,
  turn: number,
  dice: SharedRandomness,
  choose: Policy,
): void {
  const { rules } = guide;
  const rollout = new Rollout(rules, state, dice);
  while (rules.turnCounter(state) === turn && !rules.outcome(state) && rollout.steps < MOST_STEPS) {
    const [seat] = rules.waitingOn(state);
    if (rollout.cueBefore(seat)) continue;
    if (seat === undefined) return;
    rollout.act(seat, choose(state, seat, rules.legalActions(state, seat)));
  }
}

interface Sampling {
  turn: number;
  samples: number;
  chance: Chance;
}

/**
 * The states that each opening leaves once `turn` is over, by opening and then by sample. In one sample every opening
 * meets the same dice, so the differences between them hold little noise.
 */
export function playOut(
  reviewed: ReviewedGame,
  openings: Opening[],
  { turn, samples, chance }: Sampling,
): object[][] {
  const [firstDice, laterDice] = [new SharedRandomness(chance), new SharedRandomness(chance)];
  const choose = rememberingPolicy(reviewed, chance);
  const ends = openings.map((): object[] => []);
  for (const sample of range(samples)) {
    firstDice.nextSample();
    laterDice.nextSample();
    for (const [index, open] of openings.entries()) {
      firstDice.beginTurn(0);
      const state = open(sample, firstDice);
      finishTurn(reviewed, state, turn, laterDice, choose);
      at(ends, index).push(state);
    }
  }
  return ends;
}

/** Plays out lines that a seat could have chosen, in the same states, all of which fit its view. */
export function playOutLines(
  reviewed: ReviewedGame,
  { before, seat, at: now }: Choice,
  lines: Tagged[][],
  samples: number,
  chance: Chance,
): object[][] {
  const { rules } = reviewed.guide;
  const view = rules.view(before, seat);
  const states = range(samples).map(() => rules.sampleState(view, chance));
  const openings = lines.map((line) => (sample: number, dice: Chance) => {
    const state = rules.copy(at(states, sample));
    for (const action of line) rules.apply(state, seat, action, silentStep(dice, now));
    return state;
  });
  return playOut(reviewed, openings, { turn: rules.turnCounter(before), samples, chance });
}

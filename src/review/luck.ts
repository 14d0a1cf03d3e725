import { type Chance, quickChance } from "../engine/chance.ts";
import type { EventTraits, Player } from "../engine/game.ts";
import { at, range, sum } from "../engine/lists.ts";
import { silentStep } from "../engine/silent-step.ts";
import type { Step } from "../engine/step.ts";
import { chancesAt, type Opening, playOut } from "./playouts.ts";
import type { PlayedStep, ReviewedGame } from "./reviewed-game.ts";

/** Multiples of twelve, so that each face of a die comes up equally often. */
const SAMPLES = 24;
const SAMPLES_OF_COSTLY_ACTION = 12;
const DEALS = 96;

export interface WeighedStep {
  /** Each seat's chance to win after the step. */
  winChance: number[];
  /** That chance, less what the step was expected to leave. It is `null` where chance had no part. */
  luck: number[] | null;
}

function averageChances(reviewed: ReviewedGame, ends: object[]): number[] {
  const samples = ends.map((state) => chancesAt(reviewed, state));
  return at(samples, 0).map((_, seat) => sum(samples.map((chances) => at(chances, seat))) / samples.length);
}

function usedChance({ game }: ReviewedGame, step: Step, previous: Step): boolean {
  const reveals = step.events.some(({ event }) => {
    const traits: EventTraits | undefined = game.events[event.type];
    return traits?.reveals;
  });
  return reveals || step.draws !== previous.draws;
}

/** Takes the step again under the real rules, or is `null` for a step that they would not take today. */
function retaker(
  { rules }: ReviewedGame,
  { input, at: now }: Step,
  before: object,
): ((state: object, dice: Chance) => void) | null {
  const { clock } = rules;
  if (input.kind === "cue" && clock) return (state, dice) => clock.applyCue(state, silentStep(dice, now));
  if (input.kind !== "action" || rules.check(before, input.seat, input.action) !== undefined) return null;
  return (state, dice) => rules.apply(state, input.seat, input.action, silentStep(dice, now));
}

/**
 * Luck is what a step left, less the average of taking the same step again with other dice and the decks shuffled.
 * Both are valued alike, so it averages zero however good or bad the evaluation is.
 */
export function weighStep(
  reviewed: ReviewedGame,
  { step, before, state }: PlayedStep,
  previous: Step | undefined,
  chance: Chance,
): WeighedStep {
  const { game, rules, guide } = reviewed;
  const turn = before ? rules.turnCounter(before) : 0;
  const isCostly = step.input.kind === "action" && game.costlyActions?.includes(step.input.action.type);
  const samples = isCostly ? SAMPLES_OF_COSTLY_ACTION : SAMPLES;
  const seeds = range(samples).map(() => chance.below(2 ** 32));
  const redealt = (from: object, sample: number): object =>
    guide.redeal(from, quickChance(at(seeds, sample)));

  const openings: Opening[] = [];
  const retake =
    before && previous && usedChance(reviewed, step, previous) && retaker(reviewed, step, before);
  if (retake) {
    openings.push((sample, dice) => {
      const retaken = redealt(before, sample);
      retake(retaken, dice);
      return retaken;
    });
  }
  const isMidTurn = rules.turnCounter(state) === turn && !rules.outcome(state);
  if (isMidTurn) openings.push((sample) => redealt(state, sample));

  const averages = playOut(reviewed, openings, { turn, samples, chance }).map((ends) =>
    averageChances(reviewed, ends),
  );
  const winChance = isMidTurn ? at(averages, averages.length - 1) : chancesAt(reviewed, state);
  const luck = retake ? at(averages, 0).map((expected, seat) => at(winChance, seat) - expected) : null;
  return { winChance, luck };
}

/** Each seat's chance on average over other deals. It is `null` for a game that began from a given position. */
export function chancesBeforeDeal(
  reviewed: ReviewedGame,
  setUp: Step,
  players: Player[],
  chance: Chance,
): number[] | null {
  if (setUp.draws === 0) return null;
  const deal: Opening = (_sample, dice) => reviewed.rules.setup(players, silentStep(dice));
  return averageChances(reviewed, at(playOut(reviewed, [deal], { turn: 0, samples: DEALS, chance }), 0));
}

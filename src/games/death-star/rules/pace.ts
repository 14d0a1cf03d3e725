import type { Player } from "../../../engine/game.ts";
import { at, sum } from "../../../engine/lists.ts";
import { PRINTED_ESCAPE, type TapePlan } from "../tape/schedule.ts";
import type { Options, Pace, TapeFit } from "./state.ts";
import { RELAXED_STEP } from "./turns.ts";

const BOT_ALLOWANCE = 3000;
const QUICK_BOT_ALLOWANCE = 1000;
export const ROUNDS_AN_ESCAPE = 4.5;

/** How many rounds a tape lasts, from two players up. Found by simulation. */
const ROUNDS = { race: [59, 58, 58, 58, 59], relaxed: [58, 56, 56, 57, 59] };

/** Bots are quick for someone who plays alone, as long as the tape can be fitted to that. */
export function allowances(seated: Player[], { turnSeconds }: Options, isFitted: boolean): number[] {
  const isAlone = seated.filter(({ bot }) => !bot).length === 1;
  const forBot = isFitted && isAlone ? QUICK_BOT_ALLOWANCE : BOT_ALLOWANCE;
  return seated.map(({ bot }, seat) => (bot ? forBot : at(turnSeconds, seat) * 1000));
}

/** Until turns have been timed, a race goes by the lengths that were expected. */
export function firstFit(turnLengths: number[]): TapeFit {
  return { rounds: at(ROUNDS.race, turnLengths.length - 2), played: 0, usualTurns: turnLengths };
}

export function planFor(pace: Pace, turnLengths: number[]): TapePlan {
  if (pace === "classic")
    return { length: 3_600_000, escapeEvery: PRINTED_ESCAPE, density: 1.5, use: "screen" };
  const round = pace === "race" ? sum(turnLengths) : turnLengths.length * RELAXED_STEP;
  const length = round * at(ROUNDS[pace], turnLengths.length - 2);
  return { length, escapeEvery: round * ROUNDS_AN_ESCAPE, density: 1, use: "screen" };
}

import type { Player } from "../../../engine/game.ts";
import { at, sum } from "../../../engine/lists.ts";
import { PRINTED_ESCAPE, type TapePlan } from "../tape/schedule.ts";
import type { Options, Pace } from "./state.ts";
import { RELAXED_STEP } from "./turns.ts";

const BOT_ALLOWANCE = 3000;
const ROUNDS_AN_ESCAPE = 4.5;

/** How many rounds a tape lasts, from two players up. Found by simulation. */
const ROUNDS = { race: [54, 54, 54, 54, 55], relaxed: [58, 56, 56, 57, 59] };

export function allowances(seated: Player[], { turnSeconds }: Options): number[] {
  return seated.map(({ bot }, seat) => (bot ? BOT_ALLOWANCE : at(turnSeconds, seat) * 1000));
}

export function planFor(pace: Pace, turnLengths: number[]): TapePlan {
  if (pace === "classic")
    return { length: 3_600_000, escapeEvery: PRINTED_ESCAPE, density: 1.5, use: "screen" };
  const round = pace === "race" ? sum(turnLengths) : turnLengths.length * RELAXED_STEP;
  const length = round * at(ROUNDS[pace], turnLengths.length - 2);
  return { length, escapeEvery: round * ROUNDS_AN_ESCAPE, density: 1, use: "screen" };
}

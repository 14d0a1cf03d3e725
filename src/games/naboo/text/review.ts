import { howMany, howOften } from "../../../engine/comparisons.ts";

export const REVIEW = {
  aim: "Aim counts as a choice: a shot by hand is compared with one aimed exactly at the best target. The catapult's own scatter is luck. An assisted shot is judged only by its target, and all of its scatter is luck.",
  turnLimit: "The chances take no account of the turn limit, so they are rough in the last turns.",
  aimWasOff: "The target was right, but the aim was off. Aimed exactly, the shot hits more often.",
  atSlot: (slot: number, action: string) => `Shoot by hand, nearest to slot ${slot}: ${action}`,
  atFigure: (figure: string, place: string) => `Shoot by hand, nearest to ${figure} at ${place}`,
};

/** What a better move can gain on the move made. `bots/review-measures.ts` counts each. */
export const GAINS = {
  wins: howOften("wins the battle this turn"),
  holds: (zone: string, isHeld: boolean) => howOften(`${isHeld ? "keeps" : "takes"} the ${zone}`),
  clears: (zone: string) => howOften(`empties the enemy's ${zone}`),
  nears: (zone: string) => howMany("step", (steps) => `Your nearest figure ends ${steps} from the ${zone}`),
  guards: (zone: string) => howMany("step", (steps) => `A guard for your ${zone} ends ${steps} from it`),
  keepsEnemyFrom: (zone: string) =>
    howMany("step", (steps) => `It leaves the nearest enemy ${steps} from the ${zone}`),
  captures: howMany("figure", (figures) => `It costs the enemy ${figures}`),
  figures: howMany("figure", (figures) => `It leaves you ${figures} on the board`),
};

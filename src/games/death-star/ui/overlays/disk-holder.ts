import type { Seat } from "../../../../engine/game.ts";
import { type Combat, yetToPick } from "../../rules/combat.ts";
import type { PublicState } from "../../rules/state.ts";

/**
 * Which of a device's seats holds the Combat Disk. Both fighters' timers run from the start of the combat and the
 * Pupil's is the shorter, so the Pupil holds it first.
 */
export function diskHolder(combat: Combat, here: Seat[]): Seat | undefined {
  const waiting = yetToPick(combat).filter((seat) => here.includes(seat));
  return waiting.includes(combat.seat) ? combat.seat : waiting[0];
}

/** Whether a combat is on between two of a device's seats. At any other time they have nothing to hide from each other. */
export function isSharedCombat({ choices: [choice] }: PublicState, here: Seat[]): boolean {
  return choice?.kind === "duel" && here.includes(choice.seat) && here.includes(choice.rebel);
}

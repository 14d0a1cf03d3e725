import type { Seat } from "../../../../engine/game.ts";
import { type Duel, yetToPick } from "../../rules/combat.ts";
import type { PublicState } from "../../rules/state.ts";

/**
 * Which of a device's seats holds the Combat Disk. Both fighters' timers run from the start of the duel and the
 * Pupil's is the shorter, so the Pupil holds it first.
 */
export function diskHolder(duel: Duel, here: Seat[]): Seat | undefined {
  const waiting = yetToPick(duel).filter((seat) => here.includes(seat));
  return waiting.includes(duel.seat) ? duel.seat : waiting[0];
}

/** Whether a duel is on between two of a device's seats. At any other time they have nothing to hide from each other. */
export function isSharedDuel({ choices: [choice] }: PublicState, here: Seat[]): boolean {
  return choice?.kind === "duel" && here.includes(choice.seat) && here.includes(choice.rebel);
}

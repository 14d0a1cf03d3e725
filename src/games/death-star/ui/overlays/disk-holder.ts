import type { Seat } from "../../../../engine/game.ts";
import { type Duel, yetToPick } from "../../rules/combat.ts";

/**
 * Which of a device's seats holds the Combat Disk. Both fighters' timers run from the start of the duel and the
 * Pupil's is the shorter, so the Pupil holds it first.
 */
export function diskHolder(duel: Duel, here: Seat[]): Seat | undefined {
  const waiting = yetToPick(duel).filter((seat) => here.includes(seat));
  return waiting.includes(duel.seat) ? duel.seat : waiting[0];
}

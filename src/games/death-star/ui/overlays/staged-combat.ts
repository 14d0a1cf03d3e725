import type { Seat } from "../../../../engine/game.ts";
import type { Combat } from "../../rules/combat.ts";
import type { CombatMove, Event, PublicState } from "../../rules/state.ts";
import { offers, type Own } from "../controls/offers.ts";

/** A combat's picks are revealed after this many beats. */
export const BEATS_IN_COUNT = 3;

/** A combat as the screen shows it. Only the last phase holds the picks, so no other can draw them. */
export type StagedCombat = { pupil: Seat; rebel: Seat } & (
  | { phase: "picking"; choice: Combat | null }
  | { phase: "counting"; beat: number }
  | { phase: "revealed"; moves: CombatMove[]; winner: Seat | null }
);

function combatOf(
  { choices: [choice] }: PublicState,
  event: Event | null,
  beat: number,
): StagedCombat | null {
  if (event?.type === "duel-fought") {
    const { pupil, rebel, moves, winner } = event;
    if (beat < BEATS_IN_COUNT) return { phase: "counting", pupil, rebel, beat };
    return { phase: "revealed", pupil, rebel, moves, winner };
  }
  if (choice?.kind === "duel") return { phase: "picking", pupil: choice.seat, rebel: choice.rebel, choice };
  if (event?.type !== "duel-began") return null;
  return { phase: "picking", pupil: event.pupil, rebel: event.rebel, choice: null };
}

/**
 * The combat to show, if any. Against a clock, play can go on while a combat is still being shown. It then gives
 * way on a device where someone outside it has something to choose.
 */
export function stagedCombat(
  state: PublicState,
  event: Event | null,
  beat: number,
  seats: Own[],
): StagedCombat | null {
  const combat = combatOf(state, event, beat);
  if (!combat) return null;
  const onlookers = seats.filter(({ seat }) => seat !== combat.pupil && seat !== combat.rebel);
  return offers(onlookers, "move", "take", "discard", "choose").length > 0 ? null : combat;
}

// A chain is all that follows from one move by the die, one card played from a hand, or one order to a player.
// A card can move a figure to a space that gives another card, so the print alone would let a chain run for ever.
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { happen } from "./reducer.ts";
import type { Play, Table } from "./state.ts";

/** Once a chain has drawn this many cards, a space gives no more. */
export const CARDS_A_CHAIN = 3;

/** Far more than our own cards reach. An owner's can multiply each other into millions. */
export const EFFECTS_A_TURN = 100;

/** Against a clock, a chain can start while others still wait for answers, so each has its own count. */
export function startChain(play: Play): Play {
  const { state } = play;
  const open = state.choices.length > 0 ? state.chains : [];
  state.chains = [...open, 0];
  return { ...play, chain: open.length };
}

export function countDraw({ state, chain }: Play): void {
  state.chains = state.chains.with(chain, at(state.chains, chain) + 1);
}

export function hasDrawnEnough({ chains }: Table, chain: number): boolean {
  return at(chains, chain) >= CARDS_A_CHAIN;
}

export function isTurnFull({ effectCount }: Table): boolean {
  return effectCount >= EFFECTS_A_TURN;
}

/** Counts an effect, and answers whether the turn has room for it. The table is told of the first with none. */
export function admitEffect(play: Play, seat: Seat): boolean {
  const { state } = play;
  const hasRoom = !isTurnFull(state);
  if (state.effectCount === EFFECTS_A_TURN) happen(play, { type: "thwarted", seat, obstacle: "turn-full" });
  state.effectCount += 1;
  return hasRoom;
}

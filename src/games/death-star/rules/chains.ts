// A chain is all that follows from one move by the die, one card played from a hand, or one order to a player.
// A card can move a figure to a space that gives another card, so the print alone would let a chain run for ever.
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { emit } from "./reducer.ts";
import type { RuleContext, PublicState } from "./state.ts";

/** Once a chain has drawn this many cards, on spaces or by other cards, a space gives no more. */
export const CARDS_A_CHAIN = 3;

/** Far more than our own cards reach. An owner's can multiply each other into millions. */
export const EFFECTS_A_TURN = 100;

/** Against a clock, a chain can start while others still wait for answers, so each has its own count. */
export function startChain(context: RuleContext): RuleContext {
  const { state } = context;
  const open = state.choices.length > 0 ? state.chains : [];
  state.chains = [...open, 0];
  return { ...context, chain: open.length };
}

export function isChainWaiting({ state, chain }: RuleContext): boolean {
  return state.choices.some((choice) => choice.chain === chain);
}

export function countDraw({ state, chain }: RuleContext): void {
  state.chains = state.chains.with(chain, at(state.chains, chain) + 1);
}

export function hasDrawnEnough({ chains }: PublicState, chain: number): boolean {
  return at(chains, chain) >= CARDS_A_CHAIN;
}

export function isTurnFull({ effectCount }: PublicState): boolean {
  return effectCount >= EFFECTS_A_TURN;
}

/** Counts an effect, and returns whether the turn has room for it. Everyone is told of the first with none. */
export function admitEffect(context: RuleContext, seat: Seat): boolean {
  const { state } = context;
  const hasRoom = !isTurnFull(state);
  if (state.effectCount === EFFECTS_A_TURN) emit(context, { type: "thwarted", seat, obstacle: "turn-full" });
  state.effectCount += 1;
  return hasRoom;
}

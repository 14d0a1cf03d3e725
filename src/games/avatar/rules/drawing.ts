import { at } from "../../../engine/lists.ts";
import { applyEvent, emit } from "./reducer.ts";
import type { Event, PublicState, RuleContext } from "./state.ts";

export function canDrawCard(state: PublicState): boolean {
  return state.deckSize + state.discards.length > 0;
}

export function drawCard(context: RuleContext): void {
  const { state, pieces, step } = context;
  if (state.deck.length === 0 && state.discards.length > 0) {
    state.deck = step.chance.shuffled(state.discards);
    emit(context, { type: "deck-reshuffled", size: state.deck.length });
  }
  const card = state.deck.pop();
  if (card === undefined) return;
  const seat = state.active;
  at(state.hands, seat).push(card);
  const publicEvent: Event = { type: "card-drawn", seat, card: null };
  applyEvent(state, publicEvent, pieces);
  step.emitSecret(seat, { type: "card-drawn", seat, card }, publicEvent);
}

export function drawWoodsprites(context: RuleContext, most: number): void {
  const { active, pool } = context.state;
  emit(context, { type: "woodsprites-drawn", seat: active, amount: Math.min(most, pool) });
}

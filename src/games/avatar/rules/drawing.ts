import { at } from "../../../engine/lists.ts";
import { activeWarrior, type Play, type Scene } from "./state.ts";

export function canDrawCard(scene: Scene): boolean {
  return scene.deckSize + scene.discards.length > 0;
}

export function drawCard({ state, turn }: Play): void {
  if (state.deck.length === 0 && state.discards.length > 0) {
    state.deck = turn.chance.shuffled(state.discards);
    state.discards = [];
    turn.emit({ type: "deck-reshuffled", size: state.deck.length });
  }
  const card = state.deck.pop();
  if (card === undefined) return;
  const seat = state.active;
  at(state.hands, seat).push(card);
  activeWarrior(state).handSize += 1;
  state.deckSize = state.deck.length;
  turn.emitSecret(seat, { type: "card-drawn", seat, card }, { type: "card-drawn", seat, card: null });
}

export function drawWoodsprites({ state, turn }: Play, most: number): void {
  const amount = Math.min(most, state.pool);
  state.pool -= amount;
  activeWarrior(state).woodsprites += amount;
  turn.emit({ type: "woodsprites-drawn", seat: state.active, amount });
}

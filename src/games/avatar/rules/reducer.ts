import type { Reducer } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { HOMETREE, type Pieces, type Place, powerOf } from "./pieces.ts";
import { type Event, noDeeds, type PublicState, rdaOn, type RuleContext, type Warrior } from "./state.ts";

function addOnce(list: number[], item: number): void {
  if (!list.includes(item)) list.push(item);
}

function addRda(state: PublicState, space: number, amount: number): void {
  state.rda[space] = rdaOn(state, space) + amount;
}

function payToPool(state: PublicState, warrior: Warrior, amount: number): void {
  warrior.woodsprites -= amount;
  state.pool += amount;
}

function visit(warrior: Warrior, place: Place): void {
  warrior.place = place;
  if (place !== HOMETREE) addOnce(warrior.deeds.visited, place);
}

export function clearDeeds(state: PublicState, pieces: Pieces): void {
  for (const warrior of state.warriors) warrior.deeds = noDeeds(pieces);
}

/** No event announces a step of the turn or an Assist's progress, so the rules set those themselves. */
export const applyEvent: Reducer<PublicState, Event, Pieces> = (state, event, pieces) => {
  const warrior = at(state.warriors, "seat" in event ? event.seat : state.active);
  const { deeds } = warrior;
  switch (event.type) {
    case "turn-began":
      state.active = event.seat;
      state.turns += 1;
      state.phase = "invasion";
      state.secondDie = false;
      state.pending = null;
      state.startedOnHometree = warrior.place === HOMETREE;
      return;
    case "rda-landed":
      if (event.from !== null) addRda(state, event.from, -1);
      return addRda(state, event.space, 1);
    case "tree-attacked":
      state.rda[event.space] = 0;
      state.destruction = event.destruction;
      return;
    case "moved":
      return visit(warrior, event.to);
    case "stayed":
      return visit(warrior, event.place);
    case "battle-rolled":
      state.secondDie = false;
      return addOnce(deeds.battledIn, at(pieces.spaces, event.space).territory);
    case "rda-defeated": {
      const { territory } = at(pieces.spaces, event.space);
      deeds.defeated[territory] = at(deeds.defeated, territory) + event.amount;
      deeds.tallestStack = Math.max(deeds.tallestStack, rdaOn(state, event.space));
      warrior.points += event.amount;
      return addRda(state, event.space, -event.amount);
    }
    case "rda-removed":
      return addRda(state, event.space, -event.amount);
    case "card-drawn":
      warrior.handSize += 1;
      state.deckSize -= 1;
      return;
    case "deck-reshuffled":
      state.deckSize = event.size;
      state.discards = [];
      return;
    case "woodsprites-drawn":
      return payToPool(state, warrior, -event.amount);
    case "card-played": {
      const card = at(pieces.cards, event.card);
      warrior.handSize -= 1;
      deeds.cardsPlayed += 1;
      if (powerOf(card) !== null) warrior.powers.push(event.card);
      return payToPool(state, warrior, card.cost);
    }
    case "second-die-granted":
      state.secondDie = true;
      return;
    case "challenge-revealed":
      state.challenge = event.challenge;
      return clearDeeds(state, pieces);
    case "challenge-completed":
      warrior.points += 1;
      state.completed.push({ challenge: event.challenge, seat: event.seat });
      state.challenge = null;
      return payToPool(state, warrior, event.paid);
    case "resigned":
      warrior.resigned = true;
      return payToPool(state, warrior, warrior.woodsprites);
    case "game-ended":
      state.outcome = event.outcome;
      return;
    case "first-player-rolled":
    case "invasion-rolled":
    case "step-chosen":
    case "passed":
      return;
  }
};

/** How a rule changes the public state: it applies an event, and tells everyone. */
export function emit({ state, pieces, step }: RuleContext, event: Event): void {
  applyEvent(state, event, pieces);
  step.emit(event);
}

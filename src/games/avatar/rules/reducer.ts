import type { GameContext } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { powerOf } from "./pieces.ts";
import { type Avatar, copyScene, type Event, noDeeds, rdaOn, type View } from "./state.ts";

/** Follows what the board shows. The view at the end of the step brings the rest. */
export function advance(before: View, event: Event, { pieces }: GameContext<Avatar>): View {
  const view = { ...copyScene(before), viewer: before.viewer, hand: [...before.hand] };
  const warrior = at(view.warriors, "seat" in event ? event.seat : view.active);
  const addRda = (space: number, amount: number): void => {
    view.rda[space] = rdaOn(view, space) + amount;
  };
  const pay = (amount: number): void => {
    warrior.woodsprites -= amount;
    view.pool += amount;
  };

  switch (event.type) {
    case "turn-began":
      return { ...view, active: event.seat, phase: "invasion", secondDie: false, pending: null };
    case "rda-landed":
      if (event.from !== null) addRda(event.from, -1);
      addRda(event.space, 1);
      break;
    case "tree-attacked":
      view.rda[event.space] = 0;
      view.destruction = event.destruction;
      break;
    case "moved":
      warrior.place = event.to;
      break;
    case "rda-defeated":
      warrior.points += event.amount;
      addRda(event.space, -event.amount);
      break;
    case "rda-removed":
      addRda(event.space, -event.amount);
      break;
    case "card-drawn":
      warrior.handSize += 1;
      view.deckSize -= 1;
      if (event.card !== null && event.seat === view.viewer) view.hand.push(event.card);
      break;
    case "deck-reshuffled":
      return { ...view, deckSize: event.size, discards: [] };
    case "woodsprites-drawn":
      pay(-event.amount);
      break;
    case "card-played": {
      const card = at(pieces.cards, event.card);
      pay(card.cost);
      warrior.handSize -= 1;
      if (powerOf(card) !== null) warrior.powers.push(event.card);
      if (event.seat === view.viewer) view.hand.splice(view.hand.indexOf(event.card), 1);
      break;
    }
    case "second-die-granted":
    case "battle-rolled":
      view.secondDie = event.type === "second-die-granted";
      break;
    case "challenge-revealed":
      view.challenge = event.challenge;
      for (const each of view.warriors) each.deeds = noDeeds(pieces);
      break;
    case "challenge-completed":
      pay(event.paid);
      warrior.points += 1;
      view.completed.push({ challenge: event.challenge, seat: event.seat });
      view.challenge = null;
      break;
    case "resigned":
      pay(warrior.woodsprites);
      warrior.resigned = true;
      break;
    default:
      break;
  }
  return view;
}

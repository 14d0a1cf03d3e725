import type { Chance } from "../../../engine/chance.ts";
import type { Viewer } from "../../../engine/game.ts";
import { at, range } from "../../../engine/lists.ts";
import { type Pieces, territoryDeck } from "./pieces.ts";
import { applyEvent } from "./reducer.ts";
import { copyPublicState, type Event, type State, type View } from "./state.ts";

export function viewOf(state: State, viewer: Viewer): View {
  return Object.assign(copyPublicState(state), {
    viewer,
    hand: viewer === null ? [] : [...at(state.hands, viewer)],
  });
}

/** A new view with an event applied to it, and to the viewer's hand. */
export function viewAfter(before: View, event: Event, pieces: Pieces): View {
  const { viewer } = before;
  const view = { ...copyPublicState(before), viewer, hand: [...before.hand] };
  applyEvent(view, event, pieces);
  if (event.type === "card-drawn" && event.seat === viewer && event.card !== null) view.hand.push(event.card);
  if (event.type === "card-played" && event.seat === viewer)
    view.hand.splice(view.hand.indexOf(event.card), 1);
  return view;
}

/** Deals the cards that the viewer has not seen into the other hands and the two decks. */
export function sampleState(view: View, pieces: Pieces, chance: Chance): State {
  const unseen = territoryDeck(pieces);
  const seen = [...view.hand, ...view.discards, ...view.warriors.flatMap(({ powers }) => powers)];
  if (view.pending) seen.push(view.pending.card);
  for (const card of seen) unseen.splice(unseen.indexOf(card), 1);
  const deck = chance.shuffled(unseen);
  const hands = view.warriors.map(({ handSize }, seat) =>
    seat === view.viewer ? [...view.hand] : deck.splice(0, handSize),
  );
  const shown = [view.challenge, ...view.completed.map(({ challenge }) => challenge)];
  const faceDown = range(pieces.challenges.length).filter((challenge) => !shown.includes(challenge));
  return Object.assign(copyPublicState(view), { hands, deck, challengeDeck: chance.shuffled(faceDown) });
}

import { describe } from "vitest";
import { readEditionFolder } from "../../editions/folder.ts";
import { sum } from "../../engine/lists.ts";
import { conformance } from "../conformance.testkit.ts";
import { avatar } from "./index.ts";

function components(state) {
  const cards = [state.deck, state.discards, state.hands, state.warriors.map(({ powers }) => powers)].flat(2);
  if (state.pending) cards.push(state.pending.card);
  const challenges = [...state.challengeDeck, ...state.completed.map(({ challenge }) => challenge)];
  if (state.challenge !== null) challenges.push(state.challenge);
  return {
    cards: cards.sort(),
    challenges: challenges.sort(),
    woodsprites: state.pool + sum(state.warriors.map(({ woodsprites }) => woodsprites)),
    countsAgree: [
      state.deckSize === state.deck.length,
      state.warriors.every(({ handSize }, seat) => handSize === state.hands[seat].length),
    ],
  };
}

function changeSecrets(state, viewer, chance) {
  const hidden = state.hands.filter((_, seat) => seat !== viewer);
  state.deck = chance.shuffled([...state.deck, ...hidden.flat()]);
  state.hands = state.hands.map((hand, seat) => (seat === viewer ? hand : state.deck.splice(0, hand.length)));
  state.challengeDeck = chance.shuffled(state.challengeDeck);
}

const kit = {
  game: avatar,
  tables: [
    { players: 2 },
    { players: 3 },
    { players: 4 },
    { players: 3, options: { together: true } },
    { players: 2, options: { headStart: [0, 3] } },
  ],
  gamesEach: 6,
  components,
  changeSecrets,
  kinds: ({ cards, challenges }) => [...cards, ...challenges].map(({ name }) => name),
  kindsIn(event, { cards, challenges }) {
    if (event.type === "card-played") return [cards[event.card].name];
    return event.type === "challenge-completed" ? [challenges[event.challenge].name] : [];
  },
};

conformance({ ...kit, playthrough: `${import.meta.dirname}/playthrough.txt` });

describe("on an edition of another shape", () => {
  const folder = `${import.meta.dirname}/test-edition`;
  conformance({
    ...kit,
    gamesEach: 3,
    edition: readEditionFolder(folder),
    playthrough: `${folder}/playthrough.txt`,
  });
});

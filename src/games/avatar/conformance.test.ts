import { describe, expect, test } from "vitest";
import { readEditionFolder } from "../../editions/folder.ts";
import { sum } from "../../engine/lists.ts";
import { conformance } from "../conformance.testkit.ts";
import { miscounts, playWithFault } from "../matches.testkit.ts";
import { leaks } from "../secrecy.testkit.ts";
import { avatar } from "./index.ts";
import { territoryDeck, WOODSPRITES } from "./rules/pieces.ts";

function components(state) {
  const cards = [state.deck, state.discards, state.hands, state.warriors.map(({ powers }) => powers)].flat(2);
  if (state.pending) cards.push(state.pending.card);
  const challenges = [...state.challengeDeck, ...state.completed.map(({ challenge }) => challenge)];
  if (state.challenge !== null) challenges.push(state.challenge);
  return {
    cards: cards.sort(),
    challenges: challenges.sort(),
    woodsprites: state.pool + sum(state.warriors.map(({ woodsprites }) => woodsprites)),
  };
}

function counts(state, pieces) {
  const { cards, challenges, woodsprites } = components(state);
  const hands = state.warriors.map(({ handSize }, seat) => [
    `hand ${seat}`,
    [handSize, state.hands[seat].length],
  ]);
  return {
    deck: [state.deckSize, state.deck.length],
    ...Object.fromEntries(hands),
    "Territory cards": [territoryDeck(pieces).length, cards.length],
    "Avatar cards": [pieces.challenges.length, challenges.length],
    Woodsprites: [WOODSPRITES, woodsprites],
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
  counts,
  changeSecrets,
  disclosed(event, viewer) {
    if (event.type === "card-drawn" && event.seat === viewer) return event.card;
    return event.type === "challenge-revealed" ? event.challenge : undefined;
  },
  kinds: ({ cards, challenges }) => [...cards, ...challenges].map(({ name }) => name),
  kindsIn(event, { cards, challenges }) {
    if (event.type === "card-played") return [cards[event.card].name];
    return event.type === "challenge-completed" ? [challenges[event.challenge].name] : [];
  },
};

conformance(kit);

describe("on an edition of another shape", () => {
  const folder = `${import.meta.dirname}/edition/test-edition`;
  conformance({
    ...kit,
    gamesEach: 3,
    edition: readEditionFolder(folder),
    playthrough: `${folder}/playthrough.txt`,
  });
});

describe("the suite catches a planted fault", () => {
  /** Rules that emit their events through the functions that `change(step, state)` returns. */
  const withStep = (change) => (rules) => ({
    apply: (state, seat, action, step) => {
      const plain = {
        chance: step.chance,
        emit: step.emit.bind(step),
        emitSecret: step.emitSecret.bind(step),
      };
      rules.apply(state, seat, action, { ...plain, ...change(step, state) });
    },
  });
  const adding = (type, extra) =>
    withStep((step, state) => ({
      emit: (event) => step.emit(event.type === type ? { ...event, extra: extra(state) } : event),
    }));

  test.each([
    [
      "a drawn card told to everyone",
      withStep((step) => ({ emitSecret: (_seat, secret) => step.emit(secret) })),
      "the event card-drawn",
    ],
    ["a hand in a public event", adding("moved", ({ hands }) => [...hands[0]]), "the event moved"],
    [
      "the rest of a hand shown with a played card",
      adding("card-played", ({ hands, active }) => [...hands[active]]),
      "the event card-played",
    ],
    [
      "the top of the deck in a view",
      (rules) => ({ view: (state, viewer) => ({ ...rules.view(state, viewer), top: state.deck.at(-1) }) }),
      "a view",
    ],
  ])("%s", async (_, fault, leak) => {
    expect(leaks(kit, await playWithFault(kit, fault))).toEqual([leak]);
  });

  test("a changeSecrets that changes nothing", async () => {
    const match = await playWithFault(kit, () => ({}));
    expect(() => leaks({ ...kit, changeSecrets() {} }, match)).toThrow("changes nothing");
  });

  // Each is wrong from the deal, which a comparison of later positions with the first would miss.
  test.each([
    ["hand 1", (state) => (state.warriors[1].handSize += 1)],
    ["deck", (state) => (state.deckSize -= 1)],
    ["Woodsprites", (state) => (state.pool += 1)],
    ["Avatar cards", (state) => state.challengeDeck.pop()],
  ])("a miscount of %s", async (name, miscount) => {
    const fault = (rules) => ({
      setup(players, step) {
        const state = rules.setup(players, step);
        miscount(state);
        return state;
      },
    });
    expect(miscounts(kit, await playWithFault(kit, fault))).toEqual([name]);
  });
});

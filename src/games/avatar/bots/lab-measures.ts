import { at } from "../../../engine/lists.ts";
import { soleLeader, type LabMeasures } from "../../../engine/lab-measures.ts";
import type { Pieces } from "../rules/pieces.ts";
import type { Avatar } from "../rules/state.ts";

const ORDINALS = ["first", "second", "third", "fourth"];

export function labMeasures(pieces: Pieces): LabMeasures<Avatar> {
  const cards = pieces.cards.map(({ name, copies }) => ({ deck: "Territory", name, copies }));
  const challenges = pieces.challenges.map(({ name }) => ({ deck: "Avatar", name, copies: 1 }));
  return {
    cards: [...cards, ...challenges],
    cardUse(event) {
      if (event.type === "card-played") return { seat: event.seat, card: at(cards, event.card) };
      if (event.type !== "challenge-completed") return null;
      return { seat: event.seat, card: at(challenges, event.challenge) };
    },
    leader: ({ warriors }) => soleLeader(warriors.map(({ points }) => points)),
    roles({ state: { warriors }, events }, seat) {
      const first = events.find((event) => event.type === "turn-began")?.seat ?? 0;
      return { "turn order": at(ORDINALS, (seat - first + warriors.length) % warriors.length) };
    },
    shares: ({ state, events }) => ({
      "Avatar cards completed, of those shown": {
        hits: state.completed.length,
        trials: events.filter(({ type }) => type === "challenge-revealed").length,
      },
    }),
  };
}

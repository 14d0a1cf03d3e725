import { at } from "../../../engine/lists.ts";
import { shareOf, soleLeader, type LabMeasures } from "../../../engine/lab-measures.ts";
import { named, type Pieces } from "../rules/pieces.ts";
import type { DeathStar, Options } from "../rules/state.ts";
import { plantedCount } from "../rules/public-state.ts";

export function labMeasures(pieces: Pieces, { pace }: Options): LabMeasures<DeathStar> {
  const dataCards = pieces.dataCards.map(({ name, count }) => ({ deck: "Data", name, copies: count }));
  const forceCards = pieces.forceCards.map(({ name, count }) => ({ deck: "Force", name, copies: count }));
  return {
    cards: [...dataCards, ...forceCards],
    cardUse(event) {
      if (event.type === "force-drawn") return { seat: event.seat, card: named(forceCards, event.card) };
      // A key is never played. It does its work by being held.
      const isKey = event.type === "drew" && named(pieces.dataCards, event.card).kind === "key";
      return isKey || event.type === "card-played"
        ? { seat: event.seat, card: named(dataCards, event.card) }
        : null;
    },
    leader: ({ players, pupil }) =>
      soleLeader(players.map((player, seat) => (seat === pupil ? 0 : plantedCount(player)))),
    roles: ({ state }, seat) => ({
      side: seat === state.pupil ? "Pupil" : "Rebel",
      mission: at(pieces.missions, at(state.players, seat).mission).name,
    }),
    shares({ state, events, now }) {
      const run = pace === "relaxed" ? state.elapsed : now - state.zero;
      const wins = events.filter(({ type }) => type === "reactor-destroyed");
      const turns = events.filter((event) => event.type === "turn-began");
      return {
        "Rebel wins in the last fifth of the tape": shareOf(wins, () => run >= 0.8 * state.tapeLength),
        "Turns begun in a cell": shareOf(turns, ({ detained }) => detained),
      };
    },
  };
}

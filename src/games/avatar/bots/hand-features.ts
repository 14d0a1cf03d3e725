import type { Features } from "../../../bots/evaluation.ts";
import { at, sum } from "../../../engine/lists.ts";
import { type Effect, type Pieces, powerOf, type TerritoryCard, territoryDeck } from "../rules/pieces.ts";

/** Stands for a card that counts as the deck's average. */
export const FACE_DOWN = -1;

/** Cards are told apart by what they do, so that the weights mean something in any edition. */
const USES = [
  "power",
  "strike",
  "travel",
  "lure",
  "siege",
  "defeat",
  "battle",
  "secondDie",
  "gain",
  "other",
] as const;
type Use = (typeof USES)[number];

const NAMES = USES.map((use) => ({ held: `${use}Cards`, ready: `${use}CardReady` }));
const POWER = USES.indexOf("power");

function useOf({ effects }: TerritoryCard): Use {
  const does = (type: Effect["type"]): boolean => effects.some((effect) => effect.type === type);
  if (does("power")) return "power";
  if (does("go")) return does("battle") ? "strike" : "travel";
  if (does("lure")) return "lure";
  if (does("defeat")) return does("if-rda") ? "siege" : "defeat";
  if (does("battle")) return "battle";
  if (does("second-die")) return "secondDie";
  return does("gain") && !does("drive") ? "gain" : "other";
}

type HandCounter = (hand: number[], symbols: number[], woodsprites: number, features: Features) => void;

/** Counts the cards of each use, and whether one can be paid for. A face-down card adds a fraction to each. */
export function handCounter(pieces: Pieces): HandCounter {
  const deck = territoryDeck(pieces);
  const uses = pieces.cards.map((card) => USES.indexOf(useOf(card)));
  const symbolOf = pieces.cards.map(powerOf);
  const usual = USES.map((_, use) => {
    const costs = deck.filter((card) => uses[card] === use).map((card) => at(pieces.cards, card).cost);
    return { share: costs.length / deck.length, cost: Math.round(sum(costs) / Math.max(1, costs.length)) };
  });
  const held = new Float64Array(USES.length);
  const ready = new Float64Array(USES.length);

  /** Answers what that many of the cards cost. */
  function take(use: number, amount: number, cost: number, woodsprites: number): number {
    held[use] = (held[use] ?? 0) + amount;
    if (cost <= woodsprites) ready[use] = (ready[use] ?? 0) * (1 - amount) + amount;
    return amount * cost;
  }

  function isNewPower(hand: number[], index: number, symbols: number[]): boolean {
    const symbol = symbolOf[hand[index] ?? FACE_DOWN] ?? -1;
    return (
      !symbols.includes(symbol) && hand.findIndex((card) => card >= 0 && symbolOf[card] === symbol) === index
    );
  }

  return (hand, symbols, woodsprites, features) => {
    held.fill(0);
    ready.fill(0);
    const powersWanted = 1 - symbols.length / Math.max(1, pieces.powers.length);
    let price = 0;
    for (let index = 0; index < hand.length; index++) {
      const card = at(hand, index);
      if (card === FACE_DOWN) {
        for (let use = 0; use < usual.length; use++) {
          const { share, cost } = at(usual, use);
          price += take(use, use === POWER ? share * powersWanted : share, cost, woodsprites);
        }
      } else if (uses[card] !== POWER || isNewPower(hand, index, symbols)) {
        price += take(at(uses, card), 1, at(pieces.cards, card).cost, woodsprites);
      }
    }
    for (let use = 0; use < NAMES.length; use++) {
      const names = at(NAMES, use);
      features.add(names.held, Math.min(3, held[use] ?? 0));
      features.add(names.ready, ready[use] ?? 0);
    }
    features.add("cards", Math.min(hand.length, 8) / 3);
    features.add("woodspritesToSpend", Math.min(price, woodsprites, 8) / 3);
  };
}

import { median } from "simple-statistics";
import { sum } from "../engine/lists.ts";
import { intervalOf } from "./interval.ts";
import type { CardUse, Summary } from "./summary.ts";

const DEAD_BELOW = 0.2;
const DOMINANT_ABOVE = 1.3;

export const VERDICTS =
  `A card is called dead if a copy is used under ${DEAD_BELOW} times as often as its deck's median, and ` +
  `dominant if the whole interval of its users' win rate is over ${DOMINANT_ABOVE} times its deck's.`;

interface JudgedCard extends CardUse {
  /** Uses of one copy in one game. */
  rate: number;
  verdict: "dead" | "dominant" | null;
}

export interface Deck {
  name: string;
  cards: JudgedCard[];
  /** Winners tend to use more cards, so a card is measured against its deck and not against a fair share. */
  winRate: number;
}

export function decksOf({ cards: all, finished }: Summary): Deck[] {
  if (finished === 0) return [];
  return [...new Set(all.map(({ deck }) => deck))].map((name) => {
    const cards = all.filter(({ deck, copies }) => deck === name && copies > 0);
    const rateOf = ({ uses, copies }: CardUse): number => uses / copies / finished;
    const usual = median(cards.map(rateOf));
    const winRate = sum(cards.map(({ wins }) => wins)) / Math.max(1, sum(cards.map(({ users }) => users)));

    function verdictOn(card: CardUse): JudgedCard["verdict"] {
      if (card.uses === 0 || rateOf(card) < DEAD_BELOW * usual) return "dead";
      return intervalOf(card.wins, card.users).low > DOMINANT_ABOVE * winRate ? "dominant" : null;
    }

    return {
      name,
      winRate,
      cards: cards.map((card) => ({ ...card, rate: rateOf(card), verdict: verdictOn(card) })),
    };
  });
}

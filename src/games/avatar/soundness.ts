import { sum } from "../../engine/lists.ts";
import { isCondition } from "./rules/effects.ts";
import {
  type Challenge,
  DESTRUCTION_PIECES,
  type Effect,
  type Pieces,
  powerOf,
  RDA_TO_ATTACK_TREE,
  type Requirement,
  type TerritoryCard,
} from "./rules/pieces.ts";

const MOST_EFFECTS = 4;
const MOST_REQUIREMENTS = 3;
const TALLEST_STACK = RDA_TO_ATTACK_TREE - 1;
const MOST_OF_ANYTHING = 6;

/**
 * In Woodsprites. A turn adds a token and draws at most this much, so while no card gives back its own
 * worth, in draws or in tokens removed, every turn ends and so does every game.
 */
const CARD_WORTH = 2.5;

function mostFor({ type }: Effect): number {
  if (type === "if-destruction") return DESTRUCTION_PIECES - 1;
  return type === "if-rda" ? TALLEST_STACK : MOST_OF_ANYTHING;
}

function worth(effect: Effect): number {
  if (effect.type === "gain") return effect.amount;
  return effect.type === "draw" || effect.type === "remove" ? effect.amount * CARD_WORTH : 0;
}

/** What would make a Territory card spoil a game, if anything. */
export function cardFlaw({ cost, effects }: TerritoryCard): string | undefined {
  const last = effects.at(-1);
  if (last === undefined || effects.length > MOST_EFFECTS) return `Give it 1 to ${MOST_EFFECTS} effects.`;
  if (isCondition(last)) return 'An "if" needs an effect after it.';
  if (effects.length > 1 && effects.some(({ type }) => type === "power")) {
    return "A Power card can have no other effect.";
  }
  const excessive = effects.find((effect) => "amount" in effect && effect.amount > mostFor(effect));
  if (excessive) return `That number can be at most ${mostFor(excessive)}.`;
  if (sum(effects.map(worth)) >= CARD_WORTH + cost) {
    return `It pays for itself, so play might never end. Counting a card drawn or a token removed as ${CARD_WORTH} Woodsprites, it must give less than ${CARD_WORTH} plus its cost.`;
  }
  return undefined;
}

function mostPossible(pieces: Pieces, { type }: Requirement): number {
  switch (type) {
    case "defeat-from-stack":
    case "stand-with-rda":
      return TALLEST_STACK;
    case "battle-widely":
    case "visit-territories":
      return pieces.territories.length;
    case "visit-spaces":
      return pieces.spaces.length;
    case "show-powers":
      return new Set(pieces.cards.flatMap((card) => powerOf(card) ?? [])).size;
    default:
      return MOST_OF_ANYTHING;
  }
}

/** No Avatar card can be skipped, so one that nobody can complete would block the rest. */
export function challengeFlaw(pieces: Pieces, challenge: Challenge): string | undefined {
  const { requirements } = challenge;
  if (requirements.length === 0 || requirements.length > MOST_REQUIREMENTS) {
    return `Give it 1 to ${MOST_REQUIREMENTS} requirements.`;
  }
  const beyond = requirements.find((requirement) => requirement.amount > mostPossible(pieces, requirement));
  if (beyond)
    return `It asks for ${beyond.amount}, where the most allowed is ${mostPossible(pieces, beyond)}.`;
  const countOf = (...types: string[]): number =>
    requirements.filter(({ type }) => types.includes(type)).length;
  if (countOf("stand-in", "stand-home") > 1 || (countOf("stand-home") > 0 && countOf("stand-with-rda") > 0)) {
    return "Nobody can stand in both places at once.";
  }
  return countOf("pay") > 1 ? 'Write the whole price as one "pay".' : undefined;
}

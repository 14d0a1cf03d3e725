import type { Wording } from "../../../editions/suggestions.ts";
import { sum } from "../../../engine/lists.ts";
import { isCondition } from "../rules/effects.ts";
import {
  type Challenge,
  DESTRUCTION_PIECES,
  type Effect,
  type Pieces,
  powerOf,
  RDA_TO_ATTACK_TREE,
  type Requirement,
  type TerritoryCard,
} from "../rules/pieces.ts";
import { MOST_OF_ANYTHING } from "./phrases.ts";

const MOST_EFFECTS = 4;
const MOST_REQUIREMENTS = 3;
const TALLEST_STACK = RDA_TO_ATTACK_TREE - 1;

/**
 * What a drawn card or a removed token is worth, in Woodsprites. A turn adds one token and draws at most this much.
 * So every turn ends, and every game, as long as no card gives back its own worth plus its cost.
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

/** What would make a Territory card spoil a game. */
export function* cardProblems({ cost, effects }: TerritoryCard): Generator<Wording> {
  const last = effects.at(-1);
  if (last === undefined || effects.length > MOST_EFFECTS) {
    yield { message: `It has ${effects.length} effects.`, suggestion: `Give it 1 to ${MOST_EFFECTS}.` };
    return;
  }
  if (isCondition(last)) {
    yield {
      message: 'An "if" needs an effect after it.',
      suggestion: "Put the condition before what it guards.",
    };
  }
  if (effects.length > 1 && effects.some(({ type }) => type === "power")) {
    yield { message: "A Power card can have no other effect.", suggestion: "Make two cards of it." };
  }
  for (const effect of effects) {
    if ("amount" in effect && effect.amount > mostFor(effect)) {
      yield {
        message: `${effect.amount} is too many here.`,
        suggestion: `Write at most ${mostFor(effect)}.`,
      };
    }
  }
  const leastCost = Math.floor(sum(effects.map(worth)) - CARD_WORTH) + 1;
  if (cost < leastCost) {
    yield {
      message: "It pays for itself, so play might never end.",
      suggestion: `Give it a cost of at least ${leastCost}, or let the players carry it out.`,
    };
  }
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
    default:
      return MOST_OF_ANYTHING;
  }
}

/** No Avatar card can be skipped, so one that nobody can complete would block the rest. */
export function* challengeProblems(pieces: Pieces, { requirements }: Challenge): Generator<Wording> {
  if (requirements.length === 0 || requirements.length > MOST_REQUIREMENTS) {
    const message = `It has ${requirements.length} requirements.`;
    yield { message, suggestion: `Give it 1 to ${MOST_REQUIREMENTS}.` };
    return;
  }
  for (const requirement of requirements) {
    const most = mostPossible(pieces, requirement);
    if (requirement.amount <= most) continue;
    yield {
      message: `It asks for ${requirement.amount}, where the most allowed is ${most}.`,
      suggestion: "Ask for less.",
    };
  }
  const countOf = (...types: string[]): number =>
    requirements.filter(({ type }) => types.includes(type)).length;
  if (countOf("stand-in", "stand-home") > 1 || (countOf("stand-home") > 0 && countOf("stand-with-rda") > 0)) {
    yield { message: "Nobody can stand in both places at once.", suggestion: 'Keep one "stand".' };
  }
  if (countOf("pay") > 1)
    yield { message: "It has two prices.", suggestion: 'Write the whole price as one "pay".' };
}

/** What an Avatar card asks for and the Territory deck cannot give. */
export function* unmetByDeck({ cards }: Pieces, { requirements }: Challenge): Generator<Wording> {
  const symbols = new Set(cards.flatMap((card) => powerOf(card) ?? [])).size;
  for (const { type, amount } of requirements) {
    if (type === "show-powers" && amount > symbols) {
      yield {
        message: `It asks for ${amount} different Powers, and the deck has ${symbols}.`,
        suggestion: "Ask for less, or add Power cards.",
      };
    }
    if (type === "play" && cards.every((card) => powerOf(card) !== null)) {
      yield {
        message: "The deck has only Powers, so the cards to play could run out.",
        suggestion: "Add an Assist card.",
      };
    }
  }
}

import type { Seat } from "../../../engine/game.ts";
import { at, sum } from "../../../engine/lists.ts";
import { type Challenge, HOMETREE, type Pieces, powerOf, type Requirement, territoryOf } from "./pieces.ts";
import { clearDeeds, emit } from "./reducer.ts";
import { type RuleContext, rdaOn, type PublicState, type Warrior } from "./state.ts";
import { endIfWon } from "./winning.ts";

/** The different Power symbols that a player has in play. */
export function symbolsOf(pieces: Pieces, warrior: Warrior): number[] {
  const symbols: number[] = [];
  for (const card of warrior.powers) {
    const symbol = powerOf(at(pieces.cards, card));
    if (symbol !== null && !symbols.includes(symbol)) symbols.push(symbol);
  }
  return symbols;
}

function territoriesAmong(pieces: Pieces, spaces: number[]): number {
  const territories: number[] = [];
  for (const space of spaces) {
    const { territory } = at(pieces.spaces, space);
    if (!territories.includes(territory)) territories.push(territory);
  }
  return territories.length;
}

function amountMet(state: PublicState, pieces: Pieces, warrior: Warrior, requirement: Requirement): number {
  const { deeds, place } = warrior;
  switch (requirement.type) {
    case "defeat":
      return sum(deeds.defeated);
    case "defeat-in":
      return at(deeds.defeated, requirement.territory);
    case "defeat-from-stack":
      return deeds.tallestStack >= requirement.amount ? requirement.amount : 0;
    case "battle-widely":
      return deeds.battledIn.length;
    case "visit-spaces":
      return deeds.visited.length;
    case "visit-territories":
      return territoriesAmong(pieces, deeds.visited);
    case "play":
      return deeds.cardsPlayed;
    case "pay":
    case "show-woodsprites":
      return warrior.woodsprites;
    case "show-cards":
      return warrior.handSize;
    case "show-powers":
      return symbolsOf(pieces, warrior).length;
    case "stand-with-rda":
      return rdaOn(state, place);
    case "stand-in":
      return Number(territoryOf(pieces, place) === requirement.territory);
    case "stand-home":
      return Number(place === HOMETREE);
    case "manual":
      return 0;
  }
}

/** How much of a requirement a player has met, from 0 to 1. */
export function progress(
  state: PublicState,
  pieces: Pieces,
  warrior: Warrior,
  requirement: Requirement,
): number {
  return Math.min(1, amountMet(state, pieces, warrior, requirement) / requirement.amount);
}

function priceOf({ requirements }: Challenge): number {
  let price = 0;
  for (const { type, amount } of requirements) if (type === "pay") price += amount;
  return price;
}

function meets(state: PublicState, pieces: Pieces, warrior: Warrior, { requirements }: Challenge): boolean {
  for (const need of requirements) if (amountMet(state, pieces, warrior, need) < need.amount) return false;
  return true;
}

export function revealChallenge(context: RuleContext): void {
  const challenge = context.state.challengeDeck.pop();
  if (challenge === undefined) clearDeeds(context.state, context.pieces);
  else emit(context, { type: "challenge-revealed", challenge });
}

/**
 * The player who completes an Avatar card now, if anyone meets it. Of several it is the active player, or else
 * the next clockwise. A card with a price waits for its payer's turn.
 */
function firstToMeet(state: PublicState, pieces: Pieces, card: Challenge): Seat | null {
  const { warriors, active } = state;
  for (let places = 0; places < warriors.length; places++) {
    const seat = (active + places) % warriors.length;
    const warrior = at(warriors, seat);
    if (warrior.resigned || !meets(state, pieces, warrior, card)) continue;
    return places === 0 || priceOf(card) === 0 ? seat : null;
  }
  return null;
}

export function award(context: RuleContext, seat: Seat, challenge: number): void {
  const paid = priceOf(at(context.pieces.challenges, challenge));
  emit(context, { type: "challenge-completed", seat, challenge, paid });
  endIfWon(context, seat);
  if (context.state.outcome === null) revealChallenge(context);
}

/** Gives the face-up Avatar card to the first player to meet it, on anyone's turn, and then any that follows. */
export function completeChallenges(context: RuleContext): void {
  const { state, pieces } = context;
  while (state.outcome === null && state.challenge !== null) {
    const { challenge } = state;
    const card = at(pieces.challenges, challenge);
    const seat = firstToMeet(state, pieces, card);
    if (seat === null) return;
    award(context, seat, challenge);
  }
}

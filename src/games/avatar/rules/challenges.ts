import type { Seat } from "../../../engine/game.ts";
import { at, sum } from "../../../engine/lists.ts";
import { type Challenge, HOMETREE, type Pieces, powerOf, type Requirement, territoryOf } from "./pieces.ts";
import { noDeeds, type Play, rdaOn, type Scene, type Warrior } from "./state.ts";
import { receivePoints } from "./winning.ts";

/** The different Power symbols that a player has in play. */
export function symbolsOf(pieces: Pieces, warrior: Warrior): number[] {
  const symbols: number[] = [];
  for (const card of warrior.powers) {
    const symbol = powerOf(at(pieces.cards, card));
    if (symbol !== null) note(symbols, symbol);
  }
  return symbols;
}

/** Adds an item to a list that holds each at most once. */
export function note(list: number[], item: number): void {
  if (!list.includes(item)) list.push(item);
}

function tally(scene: Scene, pieces: Pieces, warrior: Warrior, requirement: Requirement): number {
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
      return new Set(deeds.visited.map((space) => territoryOf(pieces, space))).size;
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
      return rdaOn(scene, place);
    case "stand-in":
      return Number(territoryOf(pieces, place) === requirement.territory);
    case "stand-home":
      return Number(place === HOMETREE);
  }
}

/** How much of a requirement a player has met, from 0 to 1. */
export function progress(scene: Scene, pieces: Pieces, warrior: Warrior, requirement: Requirement): number {
  return Math.min(1, tally(scene, pieces, warrior, requirement) / requirement.amount);
}

function priceOf({ requirements }: Challenge): number {
  return sum(requirements.map(({ type, amount }) => (type === "pay" ? amount : 0)));
}

export function revealChallenge({ state, pieces, turn }: Play): void {
  state.challenge = state.challengeDeck.pop() ?? null;
  for (const warrior of state.warriors) warrior.deeds = noDeeds(pieces);
  if (state.challenge !== null) turn.emit({ type: "challenge-revealed", challenge: state.challenge });
}

/**
 * The player who completes an Avatar card now, if anyone meets it. Of several it is the active player, or else
 * the next clockwise. A card with a price waits for its payer's turn.
 */
function firstToMeet(scene: Scene, pieces: Pieces, card: Challenge): Seat | null {
  const { warriors, active } = scene;
  const contenders = priceOf(card) > 0 ? 1 : warriors.length;
  for (let places = 0; places < contenders; places++) {
    const seat = (active + places) % warriors.length;
    const warrior = at(warriors, seat);
    if (warrior.resigned) continue;
    if (card.requirements.every((need) => progress(scene, pieces, warrior, need) === 1)) return seat;
  }
  return null;
}

/** Gives the face-up Avatar card to the first player to meet it, on anyone's turn, and then any that follows. */
export function completeChallenges(play: Play): void {
  const { state, pieces, turn } = play;
  while (state.outcome === null && state.challenge !== null) {
    const { challenge } = state;
    const card = at(pieces.challenges, challenge);
    const seat = firstToMeet(state, pieces, card);
    if (seat === null) return;
    const paid = priceOf(card);
    at(state.warriors, seat).woodsprites -= paid;
    state.pool += paid;
    state.completed.push({ challenge, seat });
    state.challenge = null;
    turn.emit({ type: "challenge-completed", seat, challenge, paid });
    receivePoints(play, seat, 1);
    if (state.outcome === null) revealChallenge(play);
  }
}

import { at, sum } from "../../../engine/lists.ts";
import { type Challenge, HOMETREE, type Pieces, powerOf, type Requirement, territoryOf } from "./pieces.ts";
import { activeWarrior, noDeeds, type Play, rdaOn, type Scene, type Warrior } from "./state.ts";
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

/** The active player completes the face-up Avatar card if they meet it, and then any that follows. */
export function completeChallenges(play: Play): void {
  const { state, pieces, turn } = play;
  const warrior = activeWarrior(state);
  while (state.outcome === null && state.challenge !== null) {
    const { challenge, active: seat } = state;
    const card = at(pieces.challenges, challenge);
    if (card.requirements.some((requirement) => progress(state, pieces, warrior, requirement) < 1)) return;
    const paid = priceOf(card);
    warrior.woodsprites -= paid;
    state.pool += paid;
    state.completed.push({ challenge, seat });
    state.challenge = null;
    turn.emit({ type: "challenge-completed", seat, challenge, paid });
    receivePoints(play, 1);
    if (state.outcome === null) revealChallenge(play);
  }
}

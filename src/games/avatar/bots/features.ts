import type { PositionFeatures } from "../../../bots/evaluation.ts";
import type { Seat } from "../../../engine/game.ts";
import { at, sum } from "../../../engine/lists.ts";
import { treePressure } from "./evaluation.ts";
import { progress, symbolsOf } from "../rules/challenges.ts";
import {
  HOMETREE,
  type Pieces,
  POINTS_TO_WIN,
  powerOf,
  territoryDeck,
  territoryOf,
} from "../rules/pieces.ts";
import type { State, Warrior } from "../rules/state.ts";
import type WEIGHTS from "./weights.json";

type Feature = keyof typeof WEIGHTS;

/** Stands for a card that counts as the deck's average. */
export const FACE_DOWN = -1;

/** Counts of cards in a hand by what they do. A face-down card adds a fraction to each. */
interface HandCounts {
  newPowers: number;
  battleCards: number;
  defeatCards: number;
}

function handReader(pieces: Pieces): (hand: number[], symbols: number[]) => HandCounts {
  const deck = territoryDeck(pieces);
  const doing = (type: string): number[] =>
    pieces.cards.map(({ effects }) => Number(effects.some((effect) => effect.type === type)));
  const average = (byCard: number[]): number => sum(deck.map((card) => at(byCard, card))) / deck.length;
  const [battles, defeats] = [doing("battle"), doing("defeat")];
  const usual = { battle: average(battles), defeat: average(defeats), power: average(doing("power")) };
  const powers = pieces.cards.map(powerOf);

  return (hand, symbols) => {
    const counts = { newPowers: 0, battleCards: 0, defeatCards: 0 };
    const known = symbols.slice();
    for (const card of hand) {
      counts.battleCards += battles[card] ?? usual.battle;
      counts.defeatCards += defeats[card] ?? usual.defeat;
      const symbol = powers[card];
      if (symbol === undefined) counts.newPowers += usual.power * (1 - known.length / pieces.powers.length);
      else if (symbol !== null && !known.includes(symbol)) {
        counts.newPowers += 1;
        known.push(symbol);
      }
    }
    return counts;
  };
}

function rdaInReach({ rda }: State, { spaces }: Pieces, territory: number | null): number {
  let tokens = 0;
  for (let space = 0; space < rda.length; space++) {
    if (territory === null || spaces[space]?.territory === territory) tokens += rda[space] ?? 0;
  }
  return tokens;
}

function challengeMet(state: State, pieces: Pieces, warrior: Warrior): number {
  if (state.challenge === null) return 0;
  const { requirements } = at(pieces.challenges, state.challenge);
  const met = requirements.map((requirement) => progress(state, pieces, warrior, requirement));
  return sum(met) / requirements.length;
}

/** Reads a state at the start of a turn. */
export function featureCounter(pieces: Pieces): (state: State) => PositionFeatures<Feature> {
  const readHand = handReader(pieces);

  function features(state: State, seat: Seat, top: number, danger: number): Record<Feature, number> {
    const { warriors, active } = state;
    const warrior = at(warriors, seat);
    const { points, woodsprites, place } = warrior;
    const symbols = symbolsOf(pieces, warrior);
    const { newPowers, battleCards, defeatCards } = readHand(at(state.hands, seat), symbols);
    const territory = territoryOf(pieces, place);
    const tokens = rdaInReach(state, pieces, territory);
    const soon = 1 - ((seat - active + warriors.length) % warriors.length) / (warriors.length - 1);
    const met = challengeMet(state, pieces, warrior);
    const atHome = place === HOMETREE;
    const hasRival = warriors.some(
      (other) => other !== warrior && territoryOf(pieces, other.place) === territory,
    );
    return {
      resigned: Number(warrior.resigned),
      points,
      onePointShort: Number(points === POINTS_TO_WIN - 1),
      pointsAsTreeFalls: points * danger,
      leadsAsTreeFalls: points === top ? danger : 0,
      movesSoon: soon,
      powers: symbols.length,
      cards: Math.sqrt(warrior.handSize),
      woodsprites: Math.min(woodsprites, 6),
      newPowers,
      newPowersPaidFor: Math.min(newPowers, woodsprites >> 1),
      battleCards,
      battleCardsPaidFor: Math.min(battleCards, woodsprites),
      defeatCards,
      defeatCardsPaidFor: Math.min(defeatCards, woodsprites >> 1),
      atHome: Number(atHome),
      rdaInReach: Math.min(tokens, 1),
      rdaInReachSoon: Math.min(tokens, 1) * soon,
      moreRdaInTerritory: atHome ? 0 : Math.min(Math.max(tokens - 1, 0), 2),
      sharesTerritory: Number(hasRival && !atHome),
      challengeMet: met,
      challengeMetSoon: met * soon,
      challengeMetAtHome: atHome ? met : 0,
    };
  }

  return (state) => {
    const top = Math.max(...state.warriors.map(({ points }) => points));
    const pressure = Math.min(1, treePressure(state));
    const danger = pressure * pressure * pressure;
    return {
      stage: Math.max(top / (POINTS_TO_WIN - 1), pressure),
      seats: state.warriors.map((_, seat) => features(state, seat, top, danger)),
    };
  };
}

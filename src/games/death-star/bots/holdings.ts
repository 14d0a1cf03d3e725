import type { Seat } from "../../../engine/game.ts";
import { sum } from "../../../engine/lists.ts";
import { dataCard } from "../rules/cards.ts";
import { keysOf, missingKeys, missionOf } from "../rules/mission.ts";
import { WILD } from "../rules/pieces.ts";
import { playerAt } from "../rules/public-state.ts";
import type { Situation } from "../rules/state.ts";

/** What a player's Data Cards are good for. Sets of colours have a bit for each colour. */
export interface Holdings {
  mission: number;
  keys: number;
  wilds: number;
  colours: number;
  missionColours: number;
  missing: number;
  missingColours: number;
  /** How many of the mission's keys one theft could take away. */
  exposed: number;
  steps: number;
  thefts: number;
  keyFinders: number;
  hindrances: number;
  escapes: number;
}

function countHoldings(situation: Situation, seat: Seat): Holdings {
  const { cards, mission } = playerAt(situation, seat);
  const keys = keysOf(situation, seat);
  const needed = missionOf(situation, seat).keys;
  const missing = missingKeys(situation, seat);
  const bitsOf = (names: string[]): number =>
    sum(
      situation.station.pieces.colours.map(({ name }, bit) =>
        names.includes(name) || names.includes(WILD) ? 1 << bit : 0,
      ),
    );
  const copies = (colour: string): number => keys.filter((key) => key === colour).length;
  const spareWilds = copies(WILD) - needed.filter((colour) => copies(colour) === 0).length;
  const effects = cards.flatMap((name) => {
    const { outer, inner } = dataCard(situation, name);
    return (inner ?? outer).effects;
  });
  const doing = (...types: string[]): number => effects.filter(({ type }) => types.includes(type)).length;
  return {
    mission,
    keys: keys.length,
    wilds: copies(WILD),
    colours: bitsOf(keys),
    missionColours: bitsOf(needed),
    missing: missing.length,
    missingColours: missing.length > 0 ? bitsOf(needed.filter((colour) => copies(colour) === 0)) : 0,
    exposed: spareWilds > 0 ? 0 : needed.filter((colour) => copies(colour) < 2).length - missing.length,
    steps: sum(effects.map((effect) => (effect.type === "move" ? effect.steps : 0))),
    thefts: doing("take"),
    keyFinders: doing("find-key") + doing("draw") / 2,
    hindrances: doing("miss"),
    escapes: doing("escape"),
  };
}

/** A list of cards is replaced, never changed, so what was counted for it stays true. */
export function holdingsReader(): (situation: Situation, seat: Seat) => Holdings {
  const known = new WeakMap<string[], Holdings>();
  return (situation, seat) => {
    const { cards, mission } = playerAt(situation, seat);
    const found = known.get(cards);
    if (found?.mission === mission) return found;
    const counted = countHoldings(situation, seat);
    known.set(cards, counted);
    return counted;
  };
}

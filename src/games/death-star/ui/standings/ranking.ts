import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/lists.ts";
import { plantedCount, rebels } from "../../rules/public-state.ts";
import type { PlayerState, PublicState } from "../../rules/state.ts";

const SHORTEST_SCALE = 10;

/** The Force Level Indicator's scale grows with the darkest player, so that small leads show. */
export function darkScale(players: PlayerState[]): number {
  return Math.max(SHORTEST_SCALE, ...players.map(({ dark }) => dark));
}

/** The Rebels by explosives planted, then the Pupil, then whoever has left. Ties keep their seats' order. */
export function ranking({ players, pupil }: PublicState): Seat[] {
  const score = (seat: Seat): number => {
    if (at(players, seat).left) return -2;
    return seat === pupil ? -1 : plantedCount(at(players, seat));
  };
  return [...players.keys()].toSorted((a, b) => score(b) - score(a));
}

/** Those of `seats` who have the most of something, or nobody if all are level. */
function ahead(state: PublicState, seats: Seat[], amount: (player: PlayerState) => number): Seat[] {
  const most = Math.max(...seats.map((seat) => amount(at(state.players, seat))));
  const found = seats.filter((seat) => amount(at(state.players, seat)) === most);
  return found.length < seats.length ? found : [];
}

export function leaders(state: PublicState): Seat[] {
  return ahead(state, rebels(state), plantedCount);
}

/** Who would turn if Lord Vader called for his Pupil now. */
export function darkest(state: PublicState): Seat[] {
  const mayTurn = rebels(state).filter((seat) => at(state.players, seat).mayTurn);
  return state.pupil === null ? ahead(state, mayTurn, ({ dark }) => dark) : [];
}

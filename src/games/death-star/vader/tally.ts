import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { plantedCount, rebels } from "../rules/public-state.ts";
import type { Event, PublicState } from "../rules/state.ts";

/** A Rebel this many explosives ahead of all the others is running away, and one this far behind is trailing. */
export const WIDE_GAP = 2;

interface SeatTally {
  arrests: number;
  explosivesFound: number;
  thefts: number;
  duelsLost: number;
  addressesIgnored: number;
  /** Who last took a card from them. */
  robbedBy: Seat | null;
  /** Whether they have been far behind, and have not caught up since. */
  hasTrailed: boolean;
}

/** What Lord Vader remembers of a game. All of it is public. */
export interface Tally {
  seats: SeatTally[];
  /** Who has yet to answer an address, and how many turns have begun since. */
  address: { seat: Seat; turns: number } | null;
  /** Whether this device missed events or saw some taken back, so that the counts may be wrong. */
  hasGaps: boolean;
}

export function newTally(players: number): Tally {
  const counts = { arrests: 0, explosivesFound: 0, thefts: 0, duelsLost: 0, addressesIgnored: 0 };
  const seats = Array.from({ length: players }, () => ({ ...counts, robbedBy: null, hasTrailed: false }));
  return { seats, address: null, hasGaps: false };
}

/** Who is about to have left an address unanswered for a whole round, if a turn begins now. */
export function ignoringSeat({ address, seats }: Tally): Seat | null {
  return address?.turns === seats.length ? address.seat : null;
}

export function countEvent(tally: Tally, event: Event, pupil: Seat | null): void {
  const of = (seat: Seat): SeatTally => at(tally.seats, seat);
  switch (event.type) {
    case "detained":
      of(event.seat).arrests += 1;
      break;
    case "explosive-found":
      of(event.seat).explosivesFound += 1;
      break;
    case "took":
      if (event.seat === pupil) break;
      of(event.seat).thefts += 1;
      if (of(event.seat).robbedBy === event.from) of(event.seat).robbedBy = null;
      of(event.from).robbedBy = event.seat;
      break;
    case "duel-fought":
      if (event.winner === event.rebel) of(event.pupil).duelsLost += 1;
      break;
    case "aired":
    case "interrupted":
      if (event.seat !== null)
        tally.address = event.kind === "address" ? { seat: event.seat, turns: 0 } : null;
      break;
    case "answered":
    case "turned":
    case "left":
      tally.address = null;
      break;
    case "turn-began": {
      const ignoring = ignoringSeat(tally);
      if (ignoring !== null) of(ignoring).addressesIgnored += 1;
      if (tally.address) tally.address.turns += 1;
      break;
    }
    default:
  }
}

/** How many more explosives a Rebel has planted than the best of the others, or null if there is no other. */
export function leadOf(state: PublicState, seat: Seat): number | null {
  const planted = (rebel: Seat): number => plantedCount(at(state.players, rebel));
  const others = rebels(state).filter((rebel) => rebel !== seat);
  return others.length === 0 ? null : planted(seat) - Math.max(...others.map(planted));
}

export function noteStandings(tally: Tally, state: PublicState): void {
  for (const seat of rebels(state)) {
    const lead = leadOf(state, seat) ?? 0;
    if (lead <= -WIDE_GAP) at(tally.seats, seat).hasTrailed = true;
    if (lead >= 0) at(tally.seats, seat).hasTrailed = false;
  }
}

import type { NamedPlayer, Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { waitingOn } from "../rules/legal.ts";
import { EXPLOSIVES } from "../rules/pieces.ts";
import { plantedCount } from "../rules/public-state.ts";
import type { Event, PublicState, Situation } from "../rules/state.ts";
import type { Topic } from "../text/vader/remarks.ts";
import { ignoringSeat, leadOf, type Tally, WIDE_GAP } from "./tally.ts";

/** Something that Lord Vader could remark on. */
export interface Occasion {
  topic: Topic;
  seat: Seat | null;
  other?: Seat;
  /** How often it has happened to this player, this time included. */
  count?: number;
  place?: string;
}

const OFTEN = 3;
const EARLY_ROUNDS = 5;
/** A decision that has taken this many times a player's whole turn is a stall. The turn timer comes later. */
const STALL = 1.5;

function onArrest(seat: Seat, count: number): Occasion {
  if (count >= OFTEN) return { topic: "arrestedOften", seat, count };
  return { topic: count > 1 ? "arrestedAgain" : "arrested", seat, count };
}

function onTheft(seat: Seat, other: Seat, tally: Tally): Occasion {
  const { robbedBy, thefts } = at(tally.seats, seat);
  const count = thefts + 1;
  if (robbedBy === other) return { topic: "revenge", seat, other };
  return { topic: count >= OFTEN ? "theftOften" : "theft", seat, other, count };
}

function onDuel({ pupil, rebel, winner }: Event & { type: "duel-fought" }, tally: Tally): Occasion | null {
  if (winner === null) return null;
  if (winner === pupil) return { topic: "pupilWon", seat: pupil, other: rebel };
  const count = at(tally.seats, pupil).duelsLost + 1;
  return { topic: count > 1 ? "pupilLostAgain" : "pupilLost", seat: rebel, other: pupil, count };
}

function onPlanting(seat: Seat, state: PublicState, tally: Tally): Occasion | null {
  if (plantedCount(at(state.players, seat)) === EXPLOSIVES - 1) return { topic: "nearlyDone", seat };
  const lead = leadOf(state, seat);
  if (lead === null || lead < 0) return null;
  if (at(tally.seats, seat).hasTrailed) return { topic: "comeback", seat };
  return lead >= WIDE_GAP ? { topic: "leader", seat } : null;
}

function onNewTurn(tally: Tally): Occasion | null {
  const seat = ignoringSeat(tally);
  if (seat === null) return null;
  const count = at(tally.seats, seat).addressesIgnored + 1;
  return { topic: count > 1 ? "unansweredAgain" : "unanswered", seat, count };
}

/** One of a club's last winners begins a turn, early in the game. He tries again if the tape talks over him. */
export function championOccasion(
  event: Event,
  { turns, players }: PublicState,
  lastWinners: Seat[],
): Occasion | null {
  const isChampion = event.type === "turn-began" && lastWinners.includes(event.seat);
  return isChampion && turns < EARLY_ROUNDS * players.length ? { topic: "champion", seat: event.seat } : null;
}

/** `state` is as the event left it. `tally` has not counted the event yet. */
export function occasionOf(event: Event, state: PublicState, tally: Tally): Occasion | null {
  switch (event.type) {
    case "detained":
      return onArrest(event.seat, at(tally.seats, event.seat).arrests + 1);
    case "explosive-found": {
      const { seat, place, replant } = event;
      const count = at(tally.seats, seat).explosivesFound + 1;
      return replant ? { topic: count > 1 ? "foundAgain" : "found", seat, place, count } : null;
    }
    case "took":
      // The Pupil's prize for a duel is no theft.
      return event.seat === state.pupil ? null : onTheft(event.seat, event.from, tally);
    case "duel-fought":
      return onDuel(event, tally);
    case "planted":
      return onPlanting(event.seat, state, tally);
    case "turn-began":
      return onNewTurn(tally);
    case "turned":
      return { topic: "turned", seat: event.seat };
    case "reactor-destroyed": {
      const count = at(tally.seats, event.seat).arrests;
      return { topic: count > 1 ? "prisonerWon" : "rebelWon", seat: event.seat, count };
    }
    case "planet-destroyed": {
      const seat = state.pupil !== null && !at(state.players, state.pupil).left ? state.pupil : null;
      return { topic: seat === null ? "planetFellWithoutPupil" : "planetFell", seat };
    }
    default:
      return null;
  }
}

/** The person who is keeping the table waiting. Without a wall clock nobody is hurried, and the Pupil never is. */
export function stallingSeat(situation: Situation, players: NamedPlayer[], now: number): Seat | null {
  const { state, timed } = situation;
  if (!timed || !state.started || state.outcome) return null;
  const isSlow = (seat: Seat): boolean => now - state.asked > at(state.players, seat).allowance * STALL;
  const isRebelPerson = (seat: Seat): boolean => seat !== state.pupil && !at(players, seat).bot;
  return waitingOn(situation).find((seat) => isRebelPerson(seat) && isSlow(seat)) ?? null;
}

// A race's tape speeds up and slows down, so that it lasts the same number of rounds at any table.
import type { Seat } from "../../../engine/game.ts";
import { at, sum } from "../../../engine/lists.ts";
import type { Cue } from "../tape/cue.ts";
import { COUNTDOWN } from "../tape/schedule.ts";
import { seatsFrom } from "./public-state.ts";
import type { PublicState, RuleContext, State, TapeFit } from "./state.ts";

/** A seat's usual turn is an average over about this many. */
const TURNS_REMEMBERED = 8;
/** A tape that is ahead of the table, or behind it, makes that up over about this many rounds. */
const ROUNDS_TO_CORRECT = 6;
/** To do so, it runs at most this many times slower or faster than the table. */
const MOST_CORRECTION = 2;
/** In milliseconds. In a shorter tape there is no time to hear the orders. */
const SHORTEST_TAPE = 240_000;

/** How long this seat's turn takes, as far as is known, in milliseconds. */
export function usualTurn({ fit, players }: PublicState, seat: Seat): number {
  return fit ? at(fit.usualTurns, seat) : at(players, seat).allowance;
}

export function usualRound(state: PublicState): number {
  return sum(seatsFrom(state, 0).map((seat) => usualTurn(state, seat)));
}

/** The play time of a cue. Cues keep the times that they were written with, whatever the tape's speed. */
export function dueAt({ fit, zero, tape, tapeLength }: State, cue: Cue): number {
  return zero + (fit ? Math.round((cue.at * tapeLength) / at(tape, tape.length - 1).at) : cue.at);
}

/** The Pupil's usual turn stays as it was, or they could stall by degrees. */
function withTurn(state: PublicState, fit: TapeFit, took: number): TapeFit {
  const { seat } = state.turn;
  const usual = usualTurn(state, seat);
  const weight = seat === state.pupil ? 0 : 1 / Math.min(Math.floor(fit.played) + 2, TURNS_REMEMBERED);
  return {
    rounds: fit.rounds,
    played: fit.played + 1 / seatsFrom(state, 0).length,
    usualTurns: fit.usualTurns.with(seat, Math.round(usual + (took - usual) * weight)),
  };
}

/**
 * After a turn, sets the speed at which the tape keeps up with the rounds that are played. The tape does not
 * jump. The countdown keeps the speed that it began with, so there hurrying gains turns.
 */
export function fitTape({ state, step: { now } }: RuleContext): void {
  const progress = (now - state.zero) / state.tapeLength;
  if (!state.fit || progress >= COUNTDOWN) return;
  state.fit = withTurn(state, state.fit, now - state.turn.began);
  const { rounds, played } = state.fit;
  const roundsBehind = played - progress * rounds;
  const wanted = 1 + roundsBehind / ROUNDS_TO_CORRECT;
  const speed = Math.min(MOST_CORRECTION, Math.max(1 / MOST_CORRECTION, wanted));
  state.tapeLength = Math.max(SHORTEST_TAPE, Math.round((rounds * usualRound(state)) / speed));
  state.zero = Math.round(now - progress * state.tapeLength);
}

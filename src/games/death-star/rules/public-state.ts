import type { Seat } from "../../../engine/game.ts";
import { at, range } from "../../../engine/lists.ts";
import type { Effect } from "./vocabulary.ts";
import type { RuleContext, PlayerState, Question, PublicState } from "./state.ts";

export function playerAt({ state }: { state: PublicState }, seat: Seat): PlayerState {
  return at(state.players, seat);
}

/** The seats still in the game, clockwise from `first`. */
export function seatsFrom({ players }: PublicState, first: Seat): Seat[] {
  return range(players.length)
    .map((offset) => (first + offset) % players.length)
    .filter((seat) => !at(players, seat).left);
}

export function seatAfter(state: PublicState, seat: Seat): Seat {
  return at(seatsFrom(state, seat + 1), 0);
}

/** Everyone but the Pupil, clockwise from the die holder. */
export function rebels(state: PublicState): Seat[] {
  return seatsFrom(state, state.holder).filter((seat) => seat !== state.pupil);
}

export function plantedCount({ planted }: PlayerState): number {
  return planted.filter(Boolean).length;
}

export function ask(
  { state, step, chain }: RuleContext,
  seat: Seat,
  question: Question,
  then: Effect[],
): void {
  if (state.choices.length === 0) state.asked = step.now;
  state.choices = [...state.choices, { ...question, seat, then, chain }];
}

/** Built up field by field, so that no secret of a state can ride along. */
export function copyPublicState(state: PublicState): PublicState {
  return {
    players: state.players.map((player) => ({ ...player })),
    trooper: state.trooper,
    rotation: state.rotation,
    innerOpen: state.innerOpen,
    pupil: state.pupil,
    holder: state.holder,
    lastRoll: state.lastRoll,
    ahead: state.ahead,
    turn: { ...state.turn },
    turns: state.turns,
    choices: state.choices,
    chains: state.chains,
    justPlayed: state.justPlayed,
    effectCount: state.effectCount,
    asked: state.asked,
    raids: state.raids,
    started: state.started,
    tapeLength: state.tapeLength,
    zero: state.zero,
    rewinds: state.rewinds,
    fit: state.fit,
    elapsed: state.elapsed,
    heard: state.heard,
    host: state.host,
    addressed: state.addressed,
    clips: state.clips,
    outcome: state.outcome,
  };
}

import type { Seat } from "../../../engine/game.ts";
import { at, range } from "../../../engine/lists.ts";
import type { Effect } from "./vocabulary.ts";
import type { Play, Player, Question, Table } from "./state.ts";

export function playerAt({ state }: { state: Table }, seat: Seat): Player {
  return at(state.players, seat);
}

/** The seats still in the game, clockwise from `first`. */
export function seatsFrom({ players }: Table, first: Seat): Seat[] {
  return range(players.length)
    .map((offset) => (first + offset) % players.length)
    .filter((seat) => !at(players, seat).left);
}

export function seatAfter(table: Table, seat: Seat): Seat {
  return at(seatsFrom(table, seat + 1), 0);
}

/** Everyone but the Pupil, clockwise from the die holder. */
export function rebels(table: Table): Seat[] {
  return seatsFrom(table, table.holder).filter((seat) => seat !== table.pupil);
}

export function plantedCount({ planted }: Player): number {
  return planted.filter(Boolean).length;
}

export function ask({ state, turn, chain }: Play, seat: Seat, question: Question, then: Effect[]): void {
  if (state.choices.length === 0) state.asked = turn.now;
  state.choices = [...state.choices, { ...question, seat, then, chain }];
}

/** Built up field by field, so that no secret of a state can ride along. */
export function copyTable(table: Table): Table {
  return {
    players: table.players.map((player) => ({ ...player })),
    trooper: table.trooper,
    rotation: table.rotation,
    innerOpen: table.innerOpen,
    pupil: table.pupil,
    holder: table.holder,
    lastRoll: table.lastRoll,
    ahead: table.ahead,
    turn: { ...table.turn },
    turns: table.turns,
    choices: table.choices,
    chains: table.chains,
    effectCount: table.effectCount,
    asked: table.asked,
    raids: table.raids,
    started: table.started,
    tapeLength: table.tapeLength,
    zero: table.zero,
    rewinds: table.rewinds,
    elapsed: table.elapsed,
    heard: table.heard,
    host: table.host,
    addressed: table.addressed,
    clips: table.clips,
    outcome: table.outcome,
  };
}

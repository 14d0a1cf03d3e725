import type { Seat } from "../engine/game.ts";
import { range } from "../engine/lists.ts";
import type { Referee } from "../engine/referee.ts";
import type { Position, Told } from "../engine/step.ts";
import type { Frame } from "../protocol/messages.ts";
import { botAt, type Room, TEMPO_SCALES } from "./config.ts";

/** A game under way at a table. */
export interface Play {
  referee: Referee;
  position: Position;
  room: Room;
  /** The events of the game's latest step. */
  latest: Told[];
}

/** Something that the table does by itself, at a play time. */
export type Task = { kind: "cue"; at: number } | { kind: "bot" | "default"; seat: Seat; at: number };

/** How long screens take to show these events. */
export function timeToShow({ referee, room }: Play, events: Told[]): number {
  const seen = events.filter(({ only }) => only === undefined);
  const brisk = seen.reduce((total, { event }) => total + referee.traits(event).showFor, 0);
  return brisk * TEMPO_SCALES[room.tempo];
}

function deadlineOf(play: Play, seat: Seat): number | null {
  const { referee, position, room, latest } = play;
  const { clock } = referee.rules;
  if (clock) return clock.deadline(position.state, seat);
  return room.turnSeconds === null ? null : position.at + timeToShow(play, latest) + room.turnSeconds * 1000;
}

export function deadlines(play: Play): Frame["deadlines"] {
  if (!play.referee.rules.clock && play.room.turnSeconds === null) return [];
  return play.referee.waitingOn(play.position).flatMap((seat) => {
    const at = botAt(play.room, seat) ? null : deadlineOf(play, seat);
    return at === null ? [] : [{ seat, at }];
  });
}

export function botsWithActions({ referee, position, room }: Play): Seat[] {
  return range(room.seats.length).filter(
    (seat) => botAt(room, seat) !== null && referee.legalActions(position, seat).length > 0,
  );
}

/** The first thing that play time brings. `bots` are those yet to be asked. A cue wins a tie. */
export function nextTimedTask(play: Play, bots: Seat[]): Task | undefined {
  const { referee, position } = play;
  const { clock } = referee.rules;
  const cue = referee.nextCue(position);
  const tasks: Task[] = cue === null ? [] : [{ kind: "cue", at: cue }];
  for (const { seat, at } of deadlines(play)) tasks.push({ kind: "default", seat, at });
  if (clock) {
    for (const seat of bots) tasks.push({ kind: "bot", seat, at: clock.botActsAt(position.state, seat) });
  }
  return tasks.sort((a, b) => a.at - b.at)[0];
}

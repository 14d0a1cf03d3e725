import type { Seat } from "../engine/game.ts";
import { range } from "../engine/lists.ts";
import type { AddressedEvent } from "../engine/step.ts";
import type { Frame, Presence } from "../protocol/messages.ts";
import { botAt, isPerson, TEMPO_SCALES } from "./config.ts";
import { isEmpty } from "./presence.ts";
import type { TableMatch } from "./table-state.ts";

const COUNTDOWN = 3000;

/** Something that the table does by itself, at a play time. */
export type TimedJob = { kind: "cue"; at: number } | { kind: "bot" | "default"; seat: Seat; at: number };

/** Play time passes while a player is here. A table of bots plays for whoever looks on. */
export function isAttended({ config }: TableMatch, presence: Presence): boolean {
  return config.seats.some(isPerson) ? presence.seats.length > 0 : !isEmpty(presence);
}

/** Whether a wall clock or a turn timer runs. */
export function isTimed({ referee, config }: TableMatch): boolean {
  return referee.rules.clock !== undefined || config.turnSeconds !== null;
}

/** The milliseconds of 3-2-1 before a wall clock starts. */
export function countdownOf({ referee, config }: TableMatch): number {
  return referee.rules.clock && config.tempo !== "instant" ? COUNTDOWN : 0;
}

/** How long screens take to show these events. */
export function timeToShow({ referee, config }: TableMatch, events: AddressedEvent[]): number {
  const seen = events.filter(({ only }) => only === undefined);
  const brisk = seen.reduce((total, { event }) => total + referee.traits(event).showFor, 0);
  return brisk * TEMPO_SCALES[config.tempo];
}

function deadlineOf(match: TableMatch, seat: Seat): number | null {
  const { referee, position, config, latest } = match;
  const { clock } = referee.rules;
  if (clock) return clock.deadline(position.state, seat);
  return config.turnSeconds === null
    ? null
    : position.at + timeToShow(match, latest) + config.turnSeconds * 1000;
}

export function deadlines(match: TableMatch): Frame["deadlines"] {
  if (!isTimed(match)) return [];
  return match.referee.waitingOn(match.position).flatMap((seat) => {
    const at = botAt(match.config, seat) ? null : deadlineOf(match, seat);
    return at === null ? [] : [{ seat, at }];
  });
}

export function botsWithActions({ referee, position, config }: TableMatch): Seat[] {
  return range(config.seats.length).filter(
    (seat) => botAt(config, seat) !== null && referee.legalActions(position, seat).length > 0,
  );
}

/** The first thing that play time brings. `bots` are those yet to be asked. A cue wins a tie. */
export function nextTimedJob(match: TableMatch, bots: Seat[]): TimedJob | undefined {
  const { referee, position } = match;
  const { clock } = referee.rules;
  const cue = referee.nextCue(position);
  const jobs: TimedJob[] = cue === null ? [] : [{ kind: "cue", at: cue }];
  for (const { seat, at } of deadlines(match)) jobs.push({ kind: "default", seat, at });
  if (clock) {
    for (const seat of bots) jobs.push({ kind: "bot", seat, at: clock.botActsAt(position.state, seat) });
  }
  return jobs.sort((a, b) => a.at - b.at)[0];
}

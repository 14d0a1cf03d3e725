import type { Seat } from "../engine/game.ts";
import { range } from "../engine/lists.ts";
import type { Frame, Presence } from "../protocol/messages.ts";
import { botAt, isPerson, seatsWhere, type TableConfig, TEMPO_SCALES } from "./config.ts";
import { isEmpty } from "./presence.ts";
import type { StandingStep } from "./standing-steps.ts";
import { type TableMatch, tempoOf } from "./table-state.ts";

const COUNTDOWN = 3000;

/** Something that the table does by itself, at a play time. */
export type TimedJob = { kind: "cue"; at: number } | { kind: "bot" | "default"; seat: Seat; at: number };

/**
 * Play time passes while a player who has not resigned is here. Where bots play every seat that is left, it passes
 * for whoever looks on.
 */
export function isAttended({ config, position }: TableMatch, presence: Presence): boolean {
  const players = seatsWhere(config, isPerson).filter((seat) => !position.resigned.includes(seat));
  if (players.every((seat) => botAt(config, seat) !== null)) return !isEmpty(presence);
  return players.some((seat) => presence.seats.includes(seat));
}

/** At the `brisk` tempo, someone who plays alone is shown the bots' turns quickly. */
export function isShownQuickly(config: TableConfig, actor: Seat | null): boolean {
  if (config.tempo !== "brisk" || actor === null || botAt(config, actor) === null) return false;
  return seatsWhere(config, isPerson).length === 1;
}

/** Whether a wall clock or a turn timer runs. */
export function isTimed({ referee, config }: TableMatch): boolean {
  return referee.rules.clock !== undefined || config.turnSeconds !== null;
}

/** The milliseconds of 3-2-1 before a wall clock starts. */
export function countdownOf(match: TableMatch): number {
  return match.referee.rules.clock && tempoOf(match.config, match) !== "instant" ? COUNTDOWN : 0;
}

/** The play time at which the turn timer runs out, if there is one. It starts when screens have shown `step`. */
export function timerEnd({ turnSeconds, tempo }: TableConfig, { at, showFor }: StandingStep): number | null {
  return turnSeconds === null ? null : at + showFor * TEMPO_SCALES[tempo] + turnSeconds * 1000;
}

function deadlineOf({ referee, position, config, latest }: TableMatch, seat: Seat): number | null {
  const { clock } = referee.rules;
  return clock ? clock.deadline(position.state, seat) : timerEnd(config, latest);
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

/**
 * The first thing that play time brings. `bots` are those yet to be asked, and none acts before `botsFrom`. A cue
 * wins a tie.
 */
export function nextTimedJob(match: TableMatch, bots: Seat[], botsFrom = 0): TimedJob | undefined {
  const { referee, position } = match;
  const { clock } = referee.rules;
  const cue = referee.nextCue(position);
  const jobs: TimedJob[] = cue === null ? [] : [{ kind: "cue", at: cue }];
  for (const { seat, at } of deadlines(match)) jobs.push({ kind: "default", seat, at });
  if (clock) {
    for (const seat of bots) {
      jobs.push({ kind: "bot", seat, at: Math.max(botsFrom, clock.botActsAt(position.state, seat)) });
    }
  }
  return jobs.sort((a, b) => a.at - b.at)[0];
}

import type { Seat } from "../../engine/game.ts";
import { botAt } from "../config.ts";
import type { TableLog } from "../log.ts";
import { isRunning, type TableMatch } from "../table-state.ts";

/** The seats at which a running game waits for a person. */
export function awaitedPeople(match: TableMatch | null): Seat[] {
  if (!match || !isRunning(match)) return [];
  return match.referee.waitingOn(match.position).filter((seat) => botAt(match.config, seat) === null);
}

/**
 * A number for the turn that a seat has yet to begin, which grows only when that seat moves. It follows from the
 * log, so every server has the same one, and a move that is taken back and made again starts no new turn.
 */
export function turnNumber(log: TableLog, seat: Seat): number {
  return log.lastActionOf(seat) + 1;
}

export function hasMovedLast(log: TableLog, seat: Seat): boolean {
  const own = log.lastActionOf(seat);
  return own >= 0 && log.config.seats.every((_, other) => log.lastActionOf(other) <= own);
}

import type { Connected, PersonId, Presence } from "../protocol/messages.ts";
import type { TableConfig } from "./config.ts";
import type { Scheduler } from "./environment.ts";

/** Long enough to reload a page, or to send the invitation from another app. */
export const FAIR_WAIT = 60_000;

/** Knows who has been away from a table for longer than the others should have to wait. */
export class Absences {
  /** The wall time at which each was first missed. Those who are here have no entry. */
  private missedAt = new Map<PersonId | "host", number>();
  /** The last answer, with what it was made from and the time at which it stops being true. */
  private last: { config: TableConfig; connected: Connected; presence: Presence; until: number } | null =
    null;

  /** With `hostIsLongAway`, the wait for the host has already been served at the table before this one. */
  constructor(
    private readonly wallClock: Pick<Scheduler, "now">,
    hostIsLongAway: boolean,
  ) {
    if (hostIsLongAway) this.missedAt.set("host", -Infinity);
  }

  /** Call it whenever someone comes or goes, since that is when their absence starts. */
  presenceWith(config: TableConfig, connected: Connected): Presence {
    if (this.last?.config === config && this.last.connected === connected) return this.last.presence;
    const now = this.wallClock.now();
    const missed = new Map<PersonId | "host", number>();
    const isLongAway = (who: PersonId | "host"): boolean => {
      const since = this.missedAt.get(who) ?? now;
      missed.set(who, since);
      return now - since >= FAIR_WAIT;
    };
    const host = !connected.host && isLongAway("host");
    const seats = config.seats.flatMap((occupant, seat) =>
      occupant.kind === "person" && !connected.seats.includes(seat) && isLongAway(occupant.person)
        ? [seat]
        : [],
    );
    this.missedAt = missed;
    const waitsEnd = [...missed.values()].map((since) => since + FAIR_WAIT).filter((end) => end > now);
    const presence = { ...connected, longAway: { host, seats } };
    this.last = { config, connected, presence, until: Math.min(...waitsEnd) };
    return presence;
  }

  /** Called every second. Answers whether someone's wait has ended since the last call. */
  tick(): boolean {
    if (this.last === null || this.wallClock.now() < this.last.until) return false;
    this.last = null;
    return true;
  }
}

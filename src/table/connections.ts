import { Refusal } from "../engine/refusal.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { Presence, Pulse, SentFrame, TableInfo } from "../protocol/messages.ts";
import { WRONG_TOKEN } from "../protocol/roles.ts";
import { type Common, commonPart, frameFor } from "./frames.ts";
import type { Table } from "./table.ts";
import { findRole, type Role, roleOf, seatOf } from "./tokens.ts";

const STEPS_ON_JOINING = 80;

/** One connection to a table. */
export interface Watcher {
  /** `null` for a spectator. */
  tokenHash: string | null;
  /** Its device also has seats here, so it is not counted as a spectator. */
  seated: boolean;
  send(frame: SentFrame): void;
  pulse(pulse: Pulse): void;
  dismiss(message: string): void;
}

interface Place {
  role: Role;
  /** The last step that it was sent, or `null` before its first frame. */
  seq: number | null;
  hasPieces: boolean;
  table?: TableInfo;
}

function presenceOf(roles: Role[]): Presence {
  const count = (kind: Role["kind"]): number => roles.filter((role) => role.kind === kind).length;
  const seats = new Set(roles.flatMap((role) => seatOf(role) ?? []));
  return { seats: [...seats], screens: count("screen"), spectators: count("spectator") };
}

/** The connections to one table, and what each has been told. */
export class Audience {
  private readonly places = new Map<Watcher, Place>();
  private pulsed = "";
  private counted: Presence | null = null;

  constructor(private readonly table: Table) {}

  get size(): number {
    return this.places.size;
  }

  /** Those who are connected to this server. */
  presence(): Presence {
    this.counted ??= presenceOf(
      [...this.places].flatMap(([{ seated }, { role }]) => (seated && role.kind === "spectator" ? [] : role)),
    );
    return this.counted;
  }

  /** Answers the role that this token would have. */
  requirePlaceFor(tokenHash: string | null): Role {
    const sharers = [...this.places.keys()].filter((watcher) => watcher.tokenHash === tokenHash);
    if (sharers.length < LIMITS.connectionsPerLink) return roleOf(this.table.room, tokenHash);
    const limit = `the limit is ${LIMITS.connectionsPerLink} connections`;
    throw new Refusal(`Too many people are using this link: ${limit}. Try again later.`, "unavailable");
  }

  add(watcher: Watcher): void {
    this.places.set(watcher, { role: this.requirePlaceFor(watcher.tokenHash), seq: null, hasPieces: false });
    this.counted = null;
  }

  remove(watcher: Watcher): boolean {
    this.counted = null;
    return this.places.delete(watcher);
  }

  /** Seats move in the lobby, and a token stops working when its seat is reissued or opened. */
  reviewRoles(): void {
    this.counted = null;
    for (const [watcher, place] of this.places) {
      const role = findRole(this.table.room, watcher.tokenHash);
      if (role) place.role = role;
      else this.dismiss(watcher, WRONG_TOKEN);
    }
  }

  /** Sends a frame to each connection that is behind. */
  update(): void {
    const { seq } = this.table.ledger;
    let common: Common | undefined;
    for (const [watcher, place] of this.places) {
      if (place.seq === seq) continue;
      common ??= commonPart(this.table);
      this.send(watcher, place.seq ?? seq - STEPS_ON_JOINING, common);
    }
  }

  /** Tells those who have had a frame who is here and what the clock says. */
  pulseIfChanged(): void {
    const pulse = this.table.pulse();
    const summary = JSON.stringify([pulse.presence, pulse.clock.running]);
    if (summary === this.pulsed) return;
    this.pulsed = summary;
    for (const [watcher, { seq }] of this.places) if (seq !== null) watcher.pulse(pulse);
  }

  send(watcher: Watcher, after: number, common?: Common): void {
    const place = this.places.get(watcher);
    if (!place) return;
    const frame: SentFrame = frameFor(this.table, seatOf(place.role), after, common);
    const pieces = place.hasPieces ? undefined : this.table.play?.referee.rules.pieces;
    place.seq = frame.seq;
    place.hasPieces ||= pieces !== undefined;
    if (frame.table === place.table) frame.table = undefined;
    else place.table = frame.table;
    if (pieces) frame.pieces = pieces;
    watcher.send(frame);
  }

  /** After the log has gone back, each connection is sent a first frame again. */
  startOver(): void {
    for (const place of this.places.values()) place.seq = null;
  }

  dismissAll(message: string): void {
    for (const watcher of this.places.keys()) this.dismiss(watcher, message);
  }

  private dismiss(watcher: Watcher, message: string): void {
    this.remove(watcher);
    watcher.dismiss(message);
  }
}

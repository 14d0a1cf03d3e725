import type { Seat } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { SentLiveMessage } from "../protocol/live.ts";
import type { Connected, ServerMessages } from "../protocol/messages.ts";
import { WRONG_TOKEN } from "../protocol/roles.ts";
import type { TableConfig } from "./config.ts";
import { frameFor, tableInfoOf } from "./frames.ts";
import { connectedWith } from "./presence.ts";
import type { TableState } from "./table-state.ts";
import { findRole, type Role, roleOf, seatOf } from "./tokens.ts";

const STEPS_ON_JOINING = 80;

export interface Connection {
  /** `null` for a spectator. */
  tokenHash: string | null;
  /** Its device also has seats here, so it is not counted as a spectator. */
  seated: boolean;
  listener: ServerMessages;
}

/** A connection's role, and what it has been sent. */
interface Progress {
  role: Role;
  /** Its page is behind another tab or app. */
  isHidden?: boolean;
  /** `null` before its first frame. */
  seq: number | null;
  hasPieces: boolean;
  /** What its table info was made from. Both are replaced when they change, so they compare by identity. */
  config?: TableConfig;
  resigned?: Seat[];
}

/** The connections to one table on this server. */
export class Connections {
  private readonly all = new Map<Connection, Progress>();
  private rolesFrom: TableConfig | null = null;
  private counted: Connected | null = null;
  private lastPulse = "";

  get size(): number {
    return this.all.size;
  }

  /** The same object until someone comes, goes, changes seats, or hides or shows their page. */
  connected(): Connected {
    this.counted ??= connectedWith(
      [...this.all].flatMap(([{ seated }, { role }]) => (seated && role.kind === "spectator" ? [] : role)),
    );
    return this.counted;
  }

  /** The seats whose page is on a screen. */
  looking(): Seat[] {
    return [...this.all.values()].flatMap(({ role, isHidden }) => (isHidden ? [] : (seatOf(role) ?? [])));
  }

  /** Answers whether that is a change. */
  setHidden(connection: Connection, isHidden: boolean): boolean {
    const progress = this.all.get(connection);
    if (!progress || (progress.isHidden ?? false) === isHidden) return false;
    progress.isHidden = isHidden;
    this.counted = null;
    return true;
  }

  /** Answers the role that a new connection with this token would have, or throws why it cannot join. */
  check(tokenHash: string | null, config: TableConfig): Role {
    const sharers = [...this.all.keys()].filter((connection) => connection.tokenHash === tokenHash);
    if (sharers.length < LIMITS.connectionsPerLink) return roleOf(config, tokenHash);
    const limit = `the limit is ${LIMITS.connectionsPerLink} connections`;
    throw new Refusal(`Too many people are using this link: ${limit}. Try again later.`, "unavailable");
  }

  add(connection: Connection, config: TableConfig): void {
    this.all.set(connection, { role: this.check(connection.tokenHash, config), seq: null, hasPieces: false });
    this.counted = null;
  }

  remove(connection: Connection): boolean {
    this.counted = null;
    return this.all.delete(connection);
  }

  /** Seats move in the lobby, and a token stops working when it is reissued or its person leaves. */
  updateRoles(config: TableConfig): void {
    if (config === this.rolesFrom) return;
    this.rolesFrom = config;
    for (const [connection, progress] of this.all) {
      const role = findRole(config, connection.tokenHash);
      if (role) progress.role = role;
      else this.dismiss(connection, WRONG_TOKEN);
    }
    this.counted = null;
  }

  /** Sends a frame to each connection that is behind. */
  sendFrames(table: TableState): void {
    const latest = table.log.seq;
    for (const [connection, { seq }] of this.all) {
      if (seq !== latest) this.sendFrame(connection, table, seq ?? latest - STEPS_ON_JOINING);
    }
  }

  sendFrame(connection: Connection, table: TableState, after: number): void {
    const progress = this.all.get(connection);
    if (!progress) return;
    const { config, match } = table;
    const resigned = match?.position.resigned;
    const { role } = progress;
    const frame = frameFor(table, seatOf(role), after);
    if (progress.config !== config || progress.resigned !== resigned) {
      frame.table = tableInfoOf(table, role.kind === "person" ? role.person.id : null);
    }
    if (match && !progress.hasPieces) frame.pieces = match.referee.rules.pieces;
    progress.seq = frame.seq;
    progress.hasPieces ||= match !== null;
    progress.config = config;
    progress.resigned = resigned;
    connection.listener.frame(frame);
  }

  /** Tells those who have had a frame who is here and what the clock says. */
  sendPulseIfChanged({ presence, clock }: TableState): void {
    const summary = JSON.stringify([presence, clock.running]);
    if (summary === this.lastPulse) return;
    this.lastPulse = summary;
    for (const [{ listener }, { seq }] of this.all) if (seq !== null) listener.pulse({ presence, clock });
  }

  sendLive(message: SentLiveMessage, sender?: Connection): void {
    for (const connection of this.all.keys()) if (connection !== sender) connection.listener.live(message);
  }

  /** After the log has gone back, each connection is sent a first frame again. */
  startOver(): void {
    for (const progress of this.all.values()) progress.seq = null;
  }

  dismissAll(message: string): void {
    for (const connection of this.all.keys()) this.dismiss(connection, message);
  }

  private dismiss(connection: Connection, message: string): void {
    this.remove(connection);
    connection.listener.dismissed({ message });
  }
}

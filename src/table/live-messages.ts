import { LIMITS } from "../protocol/limits.ts";
import type { LiveMessage, SentLiveMessage } from "../protocol/live.ts";
import { botAt } from "./config.ts";
import type { Scheduler } from "./environment.ts";
import { isRunning, type TableMatch } from "./table-state.ts";
import type { Role } from "./tokens.ts";

const PER_SECOND = { preview: LIMITS.previewsPerSecond, reaction: LIMITS.reactionsPerSecond };

function isToMove(match: TableMatch | null, seat: number | null): boolean {
  if (match === null || seat === null || !isRunning(match) || botAt(match.config, seat)) return false;
  return match.referee.waitingOn(match.position).includes(seat);
}

/** Decides which live messages a table passes on. The rest are dropped without a word. */
export class LiveMessages {
  private second = -1;
  /** By person and kind, in this second. */
  private readonly counts = new Map<string, number>();

  constructor(private readonly wallClock: Pick<Scheduler, "now">) {}

  /** Only people send them, and only one whose move it is sends a preview. */
  admit(role: Role | null, match: TableMatch | null, message: LiveMessage): SentLiveMessage | null {
    if (role?.kind !== "person" || (message.kind === "preview" && !isToMove(match, role.seat))) return null;
    const second = Math.floor(this.wallClock.now() / 1000);
    if (second !== this.second) this.counts.clear();
    this.second = second;
    const key = `${role.person.id} ${message.kind}`;
    const count = (this.counts.get(key) ?? 0) + 1;
    this.counts.set(key, count);
    return count <= PER_SECOND[message.kind] ? { ...message, person: role.person.id, seat: role.seat } : null;
  }
}

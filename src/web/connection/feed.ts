import { throttle } from "throttle-debounce";
import type { Tagged } from "../../engine/game.ts";
import type { LiveMessage, SentLiveMessage } from "../../protocol/live.ts";
import type { Frame, MoveMessage, Pulse, SentFrame, TableInfo } from "../../protocol/messages.ts";
import type { TableConnection, Transport } from "../../protocol/transport.ts";
import { Signal } from "../../widgets/signal.ts";
import { newRequestId } from "./request-id.ts";
import { standing } from "./standing.ts";

const SYNC_EVERY = 2500;
/** A page whose timer has not run for this long was asleep. */
const ASLEEP_AFTER = 2 * SYNC_EVERY;
/** Well within what a table passes on. */
const PREVIEW_EVERY = 100;
const MAX_BUFFERED_EVENTS = 400;

export interface FeedState {
  frame: Frame | null;
  pieces: object | null;
  /** With the page's own times at which it came, and at which its connection was lost. */
  pulse: (Pulse & { receivedAt: number; lostAt?: number }) | null;
  isOnline: boolean;
  /** Why the server last refused this connection for the time being. */
  postponedReason: string | null;
  isActing: boolean;
  /** Why the server closed this connection for good. */
  dismissedReason: string | null;
}

/** Gets a frame with only its new events. Those of a `history` frame are skipped, not animated. */
export type FrameListener = (frame: Frame, kind: "live" | "history" | "rewound") => void;

interface Pending {
  message: MoveMessage;
  onRefusal: (message: string) => void;
}

/** One connection to a table, which reconnects by itself, and sends an action again until it is answered. */
export class Feed {
  readonly state = new Signal<FeedState>({
    frame: null,
    pieces: null,
    pulse: null,
    isOnline: false,
    postponedReason: null,
    isActing: false,
    dismissedReason: null,
  });
  /** The latest from another connection. */
  readonly liveMessage = new Signal<SentLiveMessage | null>(null);
  /** May be called at every move of a finger. The last values always go. */
  readonly sendPreview: (values: number[]) => void = throttle(PREVIEW_EVERY, (values: number[]) =>
    this.sendLive({ kind: "preview", values }),
  );
  onFrame: FrameListener | null = null;
  private readonly connection: TableConnection;
  private readonly timer = setInterval(() => this.sync(), SYNC_EVERY);
  private readonly closing = new AbortController();
  private pending: Pending | null = null;
  private table: TableInfo | undefined;
  private pieces: object | null = null;
  private isBehind = true;
  private awakeAt = Date.now();

  constructor(
    transport: Pick<Transport, "connect">,
    table: string,
    readonly token: string | undefined,
    /** This tab has seats here, so a connection without one is no spectator. */
    readonly seated = false,
  ) {
    this.connection = transport.connect(
      { table, token, seated },
      {
        connected: () => this.resume(),
        lost: () => this.lose(),
        postponed: (postponedReason) => this.update({ postponedReason }),
        dismissed: ({ message }) => this.dismiss(message),
        pulse: (pulse) => this.update({ pulse: { ...pulse, receivedAt: performance.now() } }),
        live: (message) => this.liveMessage.set(message),
        frame: (frame) => this.receive(frame),
      },
    );
    const { signal } = this.closing;
    document.addEventListener("visibilitychange", () => this.sync(), { signal });
    addEventListener("online", () => this.sync(), { signal });
  }

  /** `seq` is the step that the action was chosen at. A press while another is on its way does nothing. */
  act(seq: number, action: Tagged, onRefusal: Pending["onRefusal"]): void {
    if (this.pending) return;
    this.pending = { message: { id: newRequestId(), seq, action }, onRefusal };
    this.update({ isActing: true });
    this.send();
  }

  sendLive(message: LiveMessage): void {
    this.connection.live(message);
  }

  close(): void {
    clearInterval(this.timer);
    this.closing.abort();
    this.connection.close();
  }

  private update(change: Partial<FeedState>): void {
    this.state.set({ ...this.state.get(), ...change });
  }

  private lose(): void {
    const { pulse } = this.state.get();
    this.update({ isOnline: false, pulse: pulse && { lostAt: performance.now(), ...pulse } });
  }

  private dismiss(dismissedReason: string): void {
    this.close();
    this.update({ dismissedReason, isOnline: false });
  }

  /** The server takes a new connection to be looked at, until it is told otherwise. */
  private resume(): void {
    this.send();
    if (document.hidden) this.sync();
  }

  private send(): void {
    const { pending } = this;
    if (!pending) return;
    this.connection.act(pending.message, (answer) => {
      if (this.pending !== pending) return;
      this.pending = null;
      this.update({ isActing: false });
      if (!answer.ok) pending.onRefusal(answer.message);
    });
  }

  /** Whether the page has been asleep. If so, frames count as history until a sync is answered. */
  private wake(): boolean {
    const hasSlept = Date.now() - this.awakeAt > ASLEEP_AFTER;
    this.awakeAt = Date.now();
    this.isBehind ||= hasSlept;
    return hasSlept;
  }

  private sync(): void {
    this.wake();
    this.connection.sync(this.state.get().frame?.seq ?? 0, () => (this.isBehind = false), document.hidden);
  }

  private receive({ table = this.table, pieces, ...rest }: SentFrame): void {
    if (!table) throw new Error("A first frame came without its table");
    this.table = table;
    this.pieces = pieces ?? this.pieces;
    const frame = { ...rest, table };
    const { frame: last, isOnline } = this.state.get();
    const seen = last?.seq ?? -1;
    if (!isOnline) this.isBehind = false;
    if (this.wake() && isOnline) this.sync();
    if (isOnline && frame.since > seen && !this.isBehind) {
      this.isBehind = true;
      this.sync();
      return;
    }
    const { presence, clock } = frame;
    const pulse = { presence, clock, receivedAt: performance.now() };
    const isBuffering = this.onFrame === null && last !== null && frame.seq >= seen;
    const isNew = ({ seq }: { seq: number }): boolean => seq > seen;
    const [events, notices] = [frame.events.filter(isNew), frame.notices.filter(isNew)];
    if (frame.seq < seen) this.onFrame?.(frame, "rewound");
    else this.onFrame?.({ ...frame, events, notices }, isOnline && !this.isBehind ? "live" : "history");
    // Until a screen is listening, the frame gathers what it will need to catch up.
    const kept = isBuffering
      ? {
          ...frame,
          events: [...standing(last.events, frame.undone), ...events].slice(-MAX_BUFFERED_EVENTS),
          notices: [...last.notices, ...notices],
        }
      : frame;
    this.update({ frame: kept, pieces: this.pieces, pulse, isOnline: true, postponedReason: null });
  }
}

import type { Tagged } from "../../engine/game.ts";
import type { Frame, MoveMessage, Pulse, SentFrame, TableInfo } from "../../protocol/messages.ts";
import type { TableConnection, Transport } from "../../protocol/transport.ts";
import { Signal } from "../../widgets/signal.ts";

const SYNC_EVERY = 2500;
/** A page whose timer has not run for this long was asleep. */
const ASLEEP_AFTER = 2 * SYNC_EVERY;
const MOST_UNHEARD = 400;

export interface FeedState {
  frame: Frame | null;
  pieces: object | null;
  /** With the page's own times at which it came, and at which its connection was lost. */
  pulse: (Pulse & { heardAt: number; lostAt?: number }) | null;
  isOnline: boolean;
  /** Why the server last put this connection off. */
  hindrance: string | null;
  isActing: boolean;
  /** Why this token is of no more use. */
  dismissal: string | null;
}

/** A frame cut to what is new. History is to be caught up with, not shown. */
export type FrameListener = (frame: Frame, kind: "live" | "history" | "rewound") => void;

interface Pending {
  message: MoveMessage;
  onRefusal: (message: string) => void;
}

/** One connection to a table, which mends itself, and sends an action again until it is answered. */
export class Feed {
  readonly state = new Signal<FeedState>({
    frame: null,
    pieces: null,
    pulse: null,
    isOnline: false,
    hindrance: null,
    isActing: false,
    dismissal: null,
  });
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
        connected: () => this.send(),
        lost: () => this.lose(),
        postponed: (hindrance) => this.update({ hindrance }),
        dismissed: ({ message }) => this.dismiss(message),
        pulse: (pulse) => this.update({ pulse: { ...pulse, heardAt: performance.now() } }),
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
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    this.pending = { message: { id, seq, action }, onRefusal };
    this.update({ isActing: true });
    this.send();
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

  private dismiss(dismissal: string): void {
    this.close();
    this.update({ dismissal, isOnline: false });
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

  /** Notes a sleep, after which what arrives is old news until a sync is answered. */
  private wake(): boolean {
    const hasSlept = Date.now() - this.awakeAt > ASLEEP_AFTER;
    this.awakeAt = Date.now();
    this.isBehind ||= hasSlept;
    return hasSlept;
  }

  private sync(): void {
    this.wake();
    this.connection.sync(this.state.get().frame?.seq ?? 0, () => (this.isBehind = false));
  }

  private receive({ table = this.table, pieces, ...news }: SentFrame): void {
    if (!table) throw new Error("A first frame came without its table");
    this.table = table;
    this.pieces = pieces ?? this.pieces;
    const frame = { ...news, table };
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
    const pulse = { presence, clock, heardAt: performance.now() };
    const isUnheard = this.onFrame === null && last !== null && frame.seq >= seen;
    const isNew = ({ seq }: { seq: number }): boolean => seq > seen;
    const [events, notices] = [frame.events.filter(isNew), frame.notices.filter(isNew)];
    if (frame.seq < seen) this.onFrame?.(frame, "rewound");
    else this.onFrame?.({ ...frame, events, notices }, isOnline && !this.isBehind ? "live" : "history");
    // Until a screen is listening, the frame gathers what it will need to catch up.
    const kept = isUnheard
      ? {
          ...frame,
          events: [...last.events, ...events].slice(-MOST_UNHEARD),
          notices: [...last.notices, ...notices],
        }
      : frame;
    this.update({ frame: kept, pieces: this.pieces, pulse, isOnline: true, hindrance: null });
  }
}

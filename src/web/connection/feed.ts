import { io, type Socket } from "socket.io-client";
import type { Tagged } from "../../engine/game.ts";
import type {
  ClientMessages,
  Frame,
  Pulse,
  SentFrame,
  ServerMessages,
  TableInfo,
} from "../../protocol/messages.ts";
import { Signal } from "../../widgets/signal.ts";

const SYNC_EVERY = 2500;
/** A connection that answers nothing for this long is replaced. */
const ANSWER_WITHIN = 4000;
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
  message: Parameters<ClientMessages["act"]>[0];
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
  private readonly socket: Socket<ServerMessages, ClientMessages>;
  private readonly timer = setInterval(() => this.sync(), SYNC_EVERY);
  private readonly closing = new AbortController();
  private pending: Pending | null = null;
  private table: TableInfo | undefined;
  private pieces: object | null = null;
  private isBehind = true;
  private awakeAt = Date.now();

  constructor(
    table: string,
    readonly token: string | undefined,
    /** This tab has seats here, so a connection without one is no spectator. */
    readonly seated = false,
  ) {
    const { origin, pathname } = new URL("socket.io", document.baseURI);
    this.socket = io(origin, {
      path: pathname,
      transports: ["websocket"],
      auth: { table, token, seated },
      forceNew: true,
      timeout: ANSWER_WITHIN,
      reconnectionDelay: 300,
      reconnectionDelayMax: 2000,
    });
    this.socket
      .on("connect", () => this.send())
      .on("disconnect", () => this.lose())
      .on("connect_error", (error: Error & { data?: { isFinal: boolean } }) => {
        if (error.data?.isFinal) this.dismiss(error.message);
        else if (error.data) this.update({ hindrance: error.message });
      })
      .on("dismissed", ({ message }) => this.dismiss(message))
      .on("pulse", (pulse) => this.update({ pulse: { ...pulse, heardAt: performance.now() } }))
      .on("frame", (frame) => this.receive(frame));
    // Socket.IO leaves an unanswered WebSocket opening, and the browser holds every later try behind that one.
    this.socket.io.on("error", () => this.socket.io.engine.transport.close());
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
    this.socket.off().disconnect();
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
    if (!pending || !this.socket.connected) return;
    this.socket.emit("act", pending.message, (answer) => {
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
    const { socket } = this;
    if (!socket.connected) {
      if (!socket.active) socket.connect();
      return;
    }
    const { id } = socket;
    socket.timeout(ANSWER_WITHIN).emit("sync", { seq: this.state.get().frame?.seq ?? 0 }, (silence) => {
      if (socket.id !== id || !socket.connected) return;
      if (silence) socket.disconnect().connect();
      else this.isBehind = false;
    });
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

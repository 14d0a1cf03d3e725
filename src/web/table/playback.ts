import { sum } from "../../engine/lists.ts";
import type { Frame, FrameEvent } from "../../protocol/messages.ts";
import { Signal } from "../../widgets/signal.ts";

const EVENTS_KEPT = 600;

/** One step of a game, as a viewer is told it. */
export interface Beat extends Pick<Frame, "seq" | "events" | "notices" | "waitingOn" | "outcome"> {
  view: object;
}

export interface OnShow extends Omit<Beat, "events"> {
  event: FrameEvent | null;
  past: FrameEvent[];
  isCaughtUp: boolean;
}

/** Shows steps one event at a time, however fast they arrive. */
export class Playback {
  readonly onShow = new Signal<OnShow | null>(null);
  /** The first may be part shown. */
  private queue: Beat[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly advance: (view: object, event: FrameEvent) => object,
    /** With more milliseconds than this still to show, it hurries. */
    private readonly longestLag: number,
  ) {}

  /** Forgets what went before, and shows the end of this beat. */
  jumpTo({ events, ...beat }: Beat): void {
    this.stop();
    this.onShow.set({ ...beat, event: null, past: events.slice(-EVENTS_KEPT), isCaughtUp: true });
  }

  play(beat: Beat): void {
    this.queue.push(beat);
    if (this.timer === undefined) this.showNext();
  }

  /** Goes to the end of all that has arrived, and of `beat`. */
  catchUp(beat?: Beat): void {
    const beats = beat ? [...this.queue, beat] : this.queue;
    const shown = this.onShow.get();
    const last = beats.at(-1);
    if (!last) return;
    const seen = shown ? [...shown.past, ...(shown.event ? [shown.event] : [])] : [];
    this.jumpTo({
      ...last,
      events: [...seen, ...beats.flatMap(({ events }) => events)],
      notices: [...(shown?.notices ?? []), ...beats.flatMap(({ notices }) => notices)],
    });
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.queue = [];
  }

  private showNext(): void {
    this.timer = undefined;
    let shown = this.onShow.get();
    if (shown === null) return this.catchUp();
    if (shown.event) {
      const past = [...shown.past, shown.event].slice(-EVENTS_KEPT);
      shown = { ...shown, past, event: null, view: this.advance(shown.view, shown.event) };
    }
    for (let beat = this.queue[0]; beat; beat = this.queue[0]) {
      const {
        events: [next, ...later],
        ...rest
      } = beat;
      if (next) {
        const lag = sum(this.queue.flatMap(({ events }) => events.map(({ showFor }) => showFor)));
        const event = { ...next, showFor: next.showFor * Math.min(1, this.longestLag / lag) };
        this.queue[0] = { ...beat, events: later };
        this.timer = setTimeout(() => this.showNext(), event.showFor);
        return this.onShow.set({ ...shown, event, isCaughtUp: false });
      }
      shown = { ...shown, ...rest, notices: [...shown.notices, ...rest.notices] };
      this.queue.shift();
    }
    this.onShow.set({ ...shown, isCaughtUp: true });
  }
}

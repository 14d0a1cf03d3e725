import { sum } from "../../engine/lists.ts";
import type { Frame, FrameEvent, WholeLog } from "../../protocol/messages.ts";
import { Signal } from "../../widgets/signal.ts";
import { standing } from "../connection/standing.ts";

const EVENTS_KEPT = 600;

/** One step of a game, as a viewer is told it. */
export interface PlaybackStep extends Pick<
  Frame,
  "seq" | "events" | "notices" | "undone" | "waitingOn" | "outcome"
> {
  view: object;
  /** The step that its events follow. Left out when none can have been missed. */
  since?: number;
}

export interface Displayed extends Omit<PlaybackStep, "events"> {
  event: FrameEvent | null;
  past: FrameEvent[];
  isCaughtUp: boolean;
  /** Whether `past` lacks events that were never sent, or are too old to keep. */
  hasGaps: boolean;
}

/** Shows steps one event at a time, however fast they arrive. */
export class Playback {
  readonly displayed = new Signal<Displayed | null>(null);
  /** The first may be part shown. */
  private queue: PlaybackStep[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private eventsKept = EVENTS_KEPT;

  constructor(
    private readonly advance: (view: object, event: FrameEvent) => object,
    /** With more milliseconds than this still to show, it hurries. */
    private readonly longestLag: number,
    private readonly isLeftOut: (event: FrameEvent, step: PlaybackStep) => boolean = () => false,
  ) {}

  /** Forgets what went before, and shows the end of this step. */
  jumpTo({ events, ...step }: PlaybackStep, hasGaps = (step.since ?? 0) > 0): void {
    this.stop();
    this.displayed.set({ ...step, ...this.kept(events, hasGaps), event: null, isCaughtUp: true });
  }

  /** Takes the whole log, as of step `seq`, in place of the part that it had. From then on it keeps every event. */
  fillGaps(log: WholeLog): void {
    const shown = this.displayed.get();
    if (!shown) return;
    const upTo = Math.min(log.seq, shown.seq);
    const join = <Entry extends { seq: number }>(whole: Entry[], had: Entry[]): Entry[] => [
      ...whole.filter(({ seq }) => seq <= upTo),
      ...had.filter(({ seq }) => seq > upTo),
    ];
    this.eventsKept = Infinity;
    const [past, notices] = [join(log.events, shown.past), join(log.notices, shown.notices)];
    this.displayed.set({ ...shown, past, notices, hasGaps: false });
  }

  /** A step that takes a move back is shown at once, since the move may still be on its way to the screen. */
  play(step: PlaybackStep): void {
    if (step.undone) return this.catchUp(step);
    this.queue.push({ ...step, events: step.events.filter((event) => !this.isLeftOut(event, step)) });
    if (this.timer === undefined) this.showNext();
  }

  /** Ends the event on show, and goes on with the next. */
  readonly skipEvent = (): void => {
    if (this.timer === undefined) return;
    clearTimeout(this.timer);
    this.showNext();
  };

  /** Goes to the end of all that has arrived, and of `step`. */
  catchUp(step?: PlaybackStep): void {
    const steps = step ? [...this.queue, step] : this.queue;
    const shown = this.displayed.get();
    const last = steps.at(-1);
    if (!last) return;
    const seen = shown ? [...shown.past, ...(shown.event ? [shown.event] : [])] : [];
    const events = standing([...seen, ...steps.flatMap((each) => each.events)], step?.undone);
    const notices = [...(shown?.notices ?? []), ...steps.flatMap((each) => each.notices)];
    const lastSeen = this.queue.at(-1)?.seq ?? shown?.seq ?? 0;
    this.jumpTo({ ...last, events, notices }, shown?.hasGaps === true || (step?.since ?? 0) > lastSeen);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.queue = [];
  }

  private kept(events: FrameEvent[], hasGaps: boolean): Pick<Displayed, "past" | "hasGaps"> {
    return { past: events.slice(-this.eventsKept), hasGaps: hasGaps || events.length > this.eventsKept };
  }

  private showNext(): void {
    this.timer = undefined;
    let shown = this.displayed.get();
    if (shown === null) return this.catchUp();
    if (shown.event) {
      const kept = this.kept([...shown.past, shown.event], shown.hasGaps);
      shown = { ...shown, ...kept, event: null, view: this.advance(shown.view, shown.event) };
    }
    for (let step = this.queue[0]; step; step = this.queue[0]) {
      const {
        events: [next, ...later],
        ...rest
      } = step;
      if (next) {
        const lag = sum(this.queue.flatMap(({ events }) => events.map(({ showFor }) => showFor)));
        const event = { ...next, showFor: next.showFor * Math.min(1, this.longestLag / lag) };
        this.queue[0] = { ...step, events: later };
        this.timer = setTimeout(() => this.showNext(), event.showFor);
        return this.displayed.set({ ...shown, event, isCaughtUp: false });
      }
      shown = { ...shown, ...rest, notices: [...shown.notices, ...rest.notices] };
      this.queue.shift();
    }
    this.displayed.set({ ...shown, isCaughtUp: true });
  }
}

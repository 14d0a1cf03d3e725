import type { GameContext, Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import type { DeathStar, Event, PublicState } from "../rules/state.ts";
import { stationOf } from "../rules/station.ts";
import type { CueKind } from "../tape/cue.ts";
import { REMARKS, type Topic } from "../text/vader/remarks.ts";
import { touchesNobody } from "./idle-announcements.ts";
import { type Blanks, type HeardLines, wordingsOf } from "./lines.ts";
import { championOccasion, type Occasion, occasionOf } from "./occasions.ts";
import { isWithinRation, type MadeRemark } from "./ration.ts";
import { countEvent, newTally, noteStandings, type Tally } from "./tally.ts";

/** An event, with the number of its step. */
export type LoggedEvent = Event & { seq: number };
type TapeEvent = LoggedEvent & { type: "aired" | "interrupted" };
type Context = Pick<GameContext<DeathStar>, "pieces" | "players"> & { lastWinners?: Seat[] };

/** Something that Lord Vader says. An announcement that is only flashed has no text. */
export interface Line {
  kind: CueKind | "remark";
  topic?: Topic;
  text: string;
  /** Whom the tape addresses, or whom a remark names first. */
  seat: Seat | null;
}

/** All that a script needs to go on after a reload. */
export interface ScriptState {
  /** The last step that was followed, and how many of its events. */
  reached: { seq: number; events: number } | null;
  tally: Tally;
  made: MadeRemark[];
  /** By event: the wording of a line of the tape, or the remark on anything else. */
  said: Partial<Record<string, string>>;
}

export function newScriptState(players: number): ScriptState {
  return { reached: null, tally: newTally(players), made: [], said: {} };
}

export function isTapeEvent<Some extends Event>(event: Some): event is Some & { type: TapeEvent["type"] } {
  return event.type === "aired" || event.type === "interrupted";
}

function isOfEnding(event: Event): boolean {
  if (isTapeEvent(event)) return event.kind === "destruction";
  return event.type === "planet-destroyed" || event.type === "reactor-destroyed";
}

function keyOf(event: LoggedEvent): string {
  const seat = "seat" in event ? event.seat : null;
  return [event.seq, event.type, seat, isTapeEvent(event) ? event.text : ""].join(" ");
}

/**
 * What Lord Vader says in one game on one device: a wording for each line of the tape, and his remarks. It reads
 * only public events and the public state, and nothing in the rules reads it.
 */
export class Script {
  /** The latest line to arrive while the screen was showing events. Each is a new object. */
  live: Line | null = null;
  /** A remark that is waiting for a silence. The tape's next spoken line does away with it. */
  waiting: { occasion: Occasion; event: LoggedEvent } | null = null;
  private shown: LoggedEvent | null = null;
  /** The latest remark, until the tape speaks again, and the step that had been reached when it was made. */
  private lastRemark: { line: Line; seq: number } | null = null;

  constructor(
    readonly state: ScriptState,
    readonly heard: HeardLines,
  ) {}

  /**
   * Takes in the events that are new to it, so the same ones may be given again. Only the event that is being
   * `shown` can bring a remark. `state` is the position after all of them.
   */
  follow(past: LoggedEvent[], shown: LoggedEvent | null, state: PublicState, context: Context): void {
    const events = shown ? [...past, shown] : past;
    this.noteUndo(events);
    const fresh = this.advanceOver(events);
    for (const [index, event] of fresh.entries()) {
      if (isTapeEvent(event)) {
        // The position before an event that was skipped is not known, but an escape shows in what follows it.
        const isIdle =
          event === shown
            ? touchesNobody(event, state, context.pieces)
            : event.kind === "escape" && fresh[index + 1]?.type !== "freed";
        this.word(event, isIdle, context);
      }
      const occasion =
        event === shown
          ? (occasionOf(event, state, this.state.tally) ??
            championOccasion(event, state, context.lastWinners ?? []))
          : null;
      if (occasion) this.consider(occasion, event, state);
      countEvent(this.state.tally, event, state.pupil);
    }
    if (fresh.length > 0) noteStandings(this.state.tally, state);
    if (shown && shown !== this.shown && isTapeEvent(shown)) this.live = this.lineFor(shown);
    this.shown = shown;
  }

  /** Lets a remark wait for a silence, if its ration allows. It will be logged with `event`. */
  consider(occasion: Occasion, event: LoggedEvent, state: PublicState): void {
    if (isWithinRation(occasion.topic, this.state.made, state)) this.waiting = { occasion, event };
  }

  /** Says the remark that is waiting. Only now does it count as made and heard. */
  remark({ turns }: PublicState, context: Context): void {
    if (!this.waiting) return;
    const { occasion, event } = this.waiting;
    const { topic, seat, other = null } = occasion;
    const text = this.heard.choose(
      { lines: REMARKS[topic], blanks: this.blanksOf(occasion, context) },
      event.seq,
    );
    this.state.said[keyOf(event)] = text;
    this.state.made.push({ topic, turns });
    const isNamed = seat !== null && text.includes(at(context.players, seat).name);
    this.live = { kind: "remark", topic, text, seat: isNamed ? seat : other };
    this.lastRemark = { line: this.live, seq: this.state.reached?.seq ?? event.seq };
    this.waiting = null;
  }

  dropRemark(): void {
    this.waiting = null;
  }

  /** What he said for this event, if anything. */
  lineFor(event: LoggedEvent): Line | null {
    const text = this.state.said[keyOf(event)];
    if (isTapeEvent(event)) return { kind: event.kind, text: text ?? event.text, seat: event.seat };
    return text === undefined ? null : { kind: "remark", text, seat: null };
  }

  /** The last words that he said for any of these events. */
  latestIn(events: LoggedEvent[]): Line | null {
    const { lastRemark } = this;
    if (lastRemark && events.some(({ seq }) => seq >= lastRemark.seq)) return lastRemark.line;
    const event = events.findLast((each) => this.lineFor(each)?.text);
    return event ? this.lineFor(event) : null;
  }

  /** What he said as the game ended, if it has. */
  lastWordsIn(events: LoggedEvent[]): string | null {
    const said = events.filter(isOfEnding).map((event) => this.lineFor(event)?.text);
    return said.findLast(Boolean) ?? null;
  }

  /** What was taken back gets no remark. It has been counted, so no count is stated from then on. */
  private noteUndo(events: LoggedEvent[]): void {
    const { reached, tally } = this.state;
    const first = events[0];
    if (!reached || !first || first.seq > reached.seq || events.some(({ seq }) => seq === reached.seq))
      return;
    tally.hasGaps = true;
    this.waiting = null;
  }

  private advanceOver(events: LoggedEvent[]): LoggedEvent[] {
    const { reached, tally } = this.state;
    const [first, last] = [events[0], events.at(-1)];
    if (!first || !last) return [];
    const { seq, events: followed } = reached ?? { seq: -1, events: 0 };
    const restOfStep = events.filter((event) => event.seq === seq).slice(followed);
    const fresh = [...restOfStep, ...events.filter((event) => event.seq > seq)];
    if (fresh.length === 0) return [];
    const isFromStart = isTapeEvent(first) && (first.kind === "intro" || first.kind === "start");
    tally.hasGaps ||= first.seq > seq && !isFromStart;
    this.state.reached = { seq: last.seq, events: events.filter((event) => event.seq === last.seq).length };
    return fresh;
  }

  private word(event: TapeEvent, isIdle: boolean, { pieces, players }: Context): void {
    const wordings = pieces.videoStart === null ? wordingsOf(event, pieces) : null;
    const isOnlyFlashed = wordings !== null && isIdle;
    if (!isOnlyFlashed) this.waiting = this.lastRemark = null;
    if (!wordings) return;
    const name = event.seat === null ? undefined : at(players, event.seat).name;
    this.state.said[keyOf(event)] = isOnlyFlashed
      ? ""
      : this.heard.choose({ ...wordings, blanks: { ...wordings.blanks, name } }, event.seq);
  }

  private blanksOf({ seat, other, count, place }: Occasion, { pieces, players }: Context): Blanks {
    return {
      planet: pieces.planet,
      name: seat === null ? undefined : at(players, seat).name,
      other: other === undefined ? undefined : at(players, other).name,
      room: place === undefined ? undefined : stationOf(pieces).place(place).name,
      count: this.state.tally.hasGaps ? undefined : count?.toString(),
    };
  }
}

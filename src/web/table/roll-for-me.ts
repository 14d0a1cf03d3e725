import type { Tagged } from "../../engine/game.ts";
import type { Frame } from "../../protocol/messages.ts";

/** Long enough to see whose turn it is. */
const PAUSE = 400;
/** The press may put the last move beyond undo. */
const PAUSE_WHILE_UNDOABLE = 1500;
const TIMES_KEPT = 12;
/** Someone who took longer was away, not thinking. */
const LONGEST_THOUGHT = 20_000;
const SHORTEST_GUESS = 1500;
const LONGEST_GUESS = 4000;

type SeatFrame = Pick<Frame, "seat" | "forced" | "canUndo"> & {
  table: Pick<Frame["table"], "seats" | "resigned">;
};

/** How long one player lately took over each type of action, when they had a secret alternative to it. */
export class ThinkingTimes {
  private readonly byType = new Map<string, number[]>();

  constructor(private readonly random: () => number = Math.random) {}

  add({ type }: Tagged, milliseconds: number): void {
    if (milliseconds > LONGEST_THOUGHT) return;
    this.byType.set(type, [...(this.byType.get(type) ?? []), milliseconds].slice(-TIMES_KEPT));
  }

  /** One of those times, or a guess while there are none. */
  draw({ type }: Tagged): number {
    const times = this.byType.get(type) ?? [];
    const drawn = times[Math.floor(this.random() * times.length)];
    return drawn ?? SHORTEST_GUESS + this.random() * (LONGEST_GUESS - SHORTEST_GUESS);
  }
}

/** Whether another person would learn something from seeing that this seat had no choice. */
function mustHide({ seat, forced, table }: SeatFrame): boolean {
  const hasRival = table.seats.some(
    ({ bot }, other) => bot === null && other !== seat && !table.resigned.includes(other),
  );
  return forced?.isSecret === true && hasRival;
}

/**
 * What Roll for me does for a seat. No wait can pass for the player's own press if the others share the device and
 * see that nobody touched it, or if the player is away and would have made no press at all.
 */
export function actionToMake(frame: SeatFrame, { isShared = false, isHidden = false } = {}): Tagged | null {
  return frame.forced && !((isShared || isHidden) && mustHide(frame)) ? frame.forced.action : null;
}

/** Milliseconds. Where having no choice is secret, the press takes as long as the player does when they have one. */
export function waitBefore(action: Tagged, frame: SeatFrame, times: ThinkingTimes): number {
  if (mustHide(frame)) return times.draw(action);
  return frame.canUndo ? PAUSE_WHILE_UNDOABLE : PAUSE;
}

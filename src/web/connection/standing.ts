import type { FrameEvent } from "../../protocol/messages.ts";

/** The events that still count, once the steps in `undone` have been taken back. */
export function standing(events: FrameEvent[], undone: number[] | undefined): FrameEvent[] {
  return undone ? events.filter(({ seq }) => !undone.includes(seq)) : events;
}

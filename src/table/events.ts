import type { EventTraits, Game, Tagged, Viewer } from "../engine/game.ts";
import { type AddressedEvent, eventsFor } from "../engine/step.ts";
import type { FrameEvent } from "../protocol/messages.ts";

/** The share of its usual time that a bot's turn takes when it is shown quickly. */
export const QUICK_SCALE = 0.45;

function showForOf(game: Game, event: Tagged, isQuick: boolean): number {
  // A stored game may hold a type of event that the rules no longer make.
  const traits: EventTraits | undefined = game.events[event.type];
  if (!traits) return 0;
  return isQuick && !traits.keepsTime ? traits.showFor * QUICK_SCALE : traits.showFor;
}

/** The milliseconds that screens take to show these events, at the `brisk` tempo. */
export function timeToShow(game: Game, events: AddressedEvent[], isQuick = false): number {
  return events.reduce(
    (total, { event, only }) => total + (only === undefined ? showForOf(game, event, isQuick) : 0),
    0,
  );
}

/** The events of step `seq` as one viewer is sent them. */
export function frameEvents(
  game: Game,
  events: AddressedEvent[],
  viewer: Viewer,
  seq: number,
  scale: number,
  isQuick = false,
): FrameEvent[] {
  return eventsFor<Tagged>(events, viewer).map((event) =>
    Object.assign({}, event, { seq, showFor: Math.round(showForOf(game, event, isQuick) * scale) }),
  );
}

import type { EventTraits, Game, Tagged, Viewer } from "../engine/game.ts";
import { type AddressedEvent, eventsFor } from "../engine/step.ts";
import type { FrameEvent } from "../protocol/messages.ts";

function showForOf(game: Game, event: Tagged): number {
  // A stored game may hold a type of event that the rules no longer make.
  const traits: EventTraits | undefined = game.events[event.type];
  return traits?.showFor ?? 0;
}

/** The milliseconds that screens take to show these events, at the `brisk` tempo. */
export function timeToShow(game: Game, events: AddressedEvent[]): number {
  return events.reduce(
    (total, { event, only }) => total + (only === undefined ? showForOf(game, event) : 0),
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
): FrameEvent[] {
  return eventsFor<Tagged>(events, viewer).map((event) =>
    Object.assign({}, event, { seq, showFor: Math.round(showForOf(game, event) * scale) }),
  );
}

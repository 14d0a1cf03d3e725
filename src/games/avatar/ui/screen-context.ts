import { createContext, type CSSProperties, use } from "react";
import type { Seat, GameContext } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import type { OwnSeat, Shown } from "../../../widgets/screen.ts";
import type { Pieces } from "../rules/pieces.ts";
import type { Action, Avatar, Event, PublicState } from "../rules/state.ts";

export interface Explanation {
  title: string;
  text: string;
}

/** What is displayed. It stays the same object while only the choices change, so the panels are not drawn again. */
export interface Display extends GameContext<Avatar> {
  /** The game as it stands once `event` has happened. */
  state: PublicState;
  event: Shown<Event> | null;
  /** The seat of this device that is playing, or plays next. */
  ownSeat: Seat | null;
  /** Whether several people look at this device. */
  shared: boolean;
  explain: (explanation: Explanation) => void;
}

/** What is displayed, and the moves that this device can make. */
export interface ScreenValue extends Display {
  own: OwnSeat<Avatar> | null;
  /** What `own` can do this instant. */
  actions: Action[];
  /** Whether the opened hand lies over everything else. */
  isCovered: boolean;
}

export const DisplayContext = createContext<Display | null>(null);
export const ScreenContext = createContext<ScreenValue | null>(null);

function provided<Value>(value: Value | null): Value {
  if (value === null) throw new Error("This part of the screen needs a context provider around it");
  return value;
}

export function useDisplay(): Display {
  return provided(use(DisplayContext));
}

export function useScreen(): ScreenValue {
  return provided(use(ScreenContext));
}

export function colourOf(pieces: Pieces, seat: Seat): string {
  return at(pieces.territories, seat).colour;
}

/** Whether every move that the seat has is in its hand, which is put away. */
export function mustLook({ own, actions }: ScreenValue): boolean {
  return own?.secrets?.canAct === true && actions.length === 0;
}

/** The attribute of a control that makes a legal move now, or leads to one. */
export function nextMoveAttribute(isNext: boolean): { "data-next"?: "" } {
  return isNext ? { "data-next": "" } : {};
}

/**
 * Sets `--event-time`, the time that an event has for its animation. Put it only on what moves: a variable that
 * changes higher up has the styles of all the art below it worked out again.
 */
export function eventTimeStyle(event: ScreenValue["event"]): CSSProperties {
  return { "--event-time": `${event?.showFor ?? 0}ms` };
}

const eventKeys = new WeakMap<object, number>();
let eventsSeen = 0;

/** A React key that replays an animation for each event, as one step can hold two that are alike. */
export function animationKey(event: object): number {
  const key = eventKeys.get(event) ?? eventsSeen++;
  eventKeys.set(event, key);
  return key;
}

export function canPlay({ actions }: ScreenValue, card: number): boolean {
  return actions.some((action) => action.type === "play" && action.card === card);
}

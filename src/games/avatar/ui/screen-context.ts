import { createContext, type CSSProperties, use } from "react";
import type { Seat, GameContext } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import type { OwnSeat, Shown } from "../../../widgets/screen.ts";
import type { Pieces } from "../rules/pieces.ts";
import type { Action, Avatar, Event, Scene } from "../rules/state.ts";

export interface Explanation {
  title: string;
  text: string;
}

/** What is on show. It stays the same object while only the choices change, so the panels are not drawn again. */
export interface Display extends GameContext<Avatar> {
  /** The table as it stands once `event` has happened. */
  scene: Scene;
  event: Shown<Event> | null;
  /** The seat of this device that is playing, or plays next. */
  ownSeat: Seat | null;
  /** Whether several people look at this device. */
  shared: boolean;
  explain: (explanation: Explanation) => void;
}

/** What is on show, and what can be done about it. */
export interface Table extends Display {
  own: OwnSeat<Avatar> | null;
  /** What `own` can do this instant. */
  actions: Action[];
  /** Whether the opened hand lies over everything else. */
  isCovered: boolean;
}

export const DisplayContext = createContext<Display | null>(null);
export const TableContext = createContext<Table | null>(null);

function provided<Value>(value: Value | null): Value {
  if (value === null) throw new Error("This part of the screen needs a table around it");
  return value;
}

export function useDisplay(): Display {
  return provided(use(DisplayContext));
}

export function useTable(): Table {
  return provided(use(TableContext));
}

export function colourOf(pieces: Pieces, seat: Seat): string {
  return at(pieces.territories, seat).colour;
}

/** Whether every move that the seat has is in its hand, which is put away. */
export function mustLook({ own, actions }: Table): boolean {
  return own?.secrets?.canAct === true && actions.length === 0;
}

/** The attribute of a control that makes a legal move now, or leads to one. */
export function nextMark(isNext: boolean): { "data-next"?: "" } {
  return isNext ? { "data-next": "" } : {};
}

/**
 * Sets `--beat`, the time that an event has for its animation. Put it only on what moves: a variable that
 * changes higher up has the styles of all the art below it worked out again.
 */
export function beatOf(event: Table["event"]): CSSProperties {
  return { "--beat": `${event?.showFor ?? 0}ms` };
}

const eventKeys = new WeakMap<object, number>();
let eventsSeen = 0;

/** A React key that replays an animation for each event, as one step can hold two that are alike. */
export function keyOf(event: object): number {
  const key = eventKeys.get(event) ?? eventsSeen++;
  eventKeys.set(event, key);
  return key;
}

export function canPlay({ actions }: Table, card: number): boolean {
  return actions.some((action) => action.type === "play" && action.card === card);
}

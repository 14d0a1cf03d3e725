import type { Effect } from "./vocabulary.ts";

export type SpaceKind = "blank" | "data" | "force" | "conduit";
export type RoomKind = "docking" | "repair" | "barracks" | "detention" | "control" | "site";
export type Face = number | "trooper";

/** `door` counts from 1 along the Inner Level for a site, and along the Outer Level for any other room. */
export interface Room {
  id: string;
  name: string;
  kind: RoomKind;
  door: number;
}

export interface Half {
  text: string;
  effects: Effect[];
}

export const DATA_CARD_KINDS = ["key", "escape", "memory", "event"] as const;

export interface DataCard {
  name: string;
  count: number;
  kind: (typeof DATA_CARD_KINDS)[number];
  /** A key's colour or `wild`, or a Memory Bank card's symbol. */
  mark: string | null;
  outer: Half;
  inner: Half | null;
  picture?: string;
}

export interface ForceCard {
  name: string;
  count: number;
  light: Half;
  dark: Half;
  picture?: string;
}

export interface Mission {
  name: string;
  /** The rooms for the first five explosives, in order. */
  rooms: string[];
  keys: string[];
}

/** All of an edition but the tape's lines. */
export interface Pieces {
  name: string;
  reconstructed: boolean;
  planet: string;
  die: Face[];
  /** The top of a Force Level Indicator. */
  darkest: number;
  colours: { name: string; paint: string }[];
  symbols: string[];
  outer: SpaceKind[];
  inner: SpaceKind[];
  rooms: Room[];
  terminals: { door: number; arrow: number }[];
  towers: { outer: number; inner: number }[];
  gantryLength: number;
  missions: Mission[];
  dataCards: DataCard[];
  forceCards: ForceCard[];
  /** With a tape of the edition's own, where play starts in its video, in milliseconds. */
  videoStart: number | null;
}

export const WILD = "wild";
export const EXPLOSIVES = 6;
export const OUTER_EXPLOSIVES = 3;
export const GANTRIES = 2;

export function named<Card extends { name: string }>(cards: Card[], name: string): Card {
  const card = cards.find((candidate) => candidate.name === name);
  if (!card) throw new RangeError(`There is no card "${name}"`);
  return card;
}

/** A name for each copy of each card. */
export function deckOf(cards: { name: string; count: number }[]): string[] {
  const deck: string[] = [];
  for (const { name, count } of cards) deck.push(...Array<string>(count).fill(name));
  return deck;
}

import { at } from "../../../engine/lists.ts";

export const POINTS_TO_WIN = 8;
/** Ours, for the house rule of playing together. */
export const TEAM_GOAL = 24;
export const DESTRUCTION_PIECES = 6;
export const RDA_TO_ATTACK_TREE = 4;
export const WOODSPRITES = 25;
export const STARTING_CARDS = 3;
export const STARTING_WOODSPRITES = 3;
export const WOODSPRITES_A_DRAW = 2;

/** An index into `Pieces.spaces`, or `HOMETREE`. */
export type Place = number;
export const HOMETREE: Place = -1;

interface Territory {
  name: string;
  colour: string;
}

interface Space {
  name: string;
  territory: number;
}

/** A number is a Power symbol: an index into `Pieces.powers`. */
export type BattleFace = "explosion" | "rda" | number;

/** Which spaces an effect may pick from, as seen from the player's pawn. A number names a territory. */
export type Reach = "here" | "territory" | "anywhere" | number;

export type Effect =
  | { type: "power"; symbol: number }
  | { type: "if-in"; territory: number }
  | { type: "go"; reach: Reach }
  | { type: "defeat" | "remove" | "lure" | "drive" | "place"; amount: number; reach: Reach }
  | { type: "gain" | "draw" | "invade" | "reinforce" | "if-rda" | "if-destruction"; amount: number }
  /** The whole of a card that the players carry out. */
  | { type: "manual"; text: string }
  | { type: "second-die" | "battle" | "go-home" | "if-trailing" | "if-home" };

export interface TerritoryCard {
  name: string;
  copies: number;
  cost: number;
  effects: Effect[];
  picture?: string;
}

type Deed = "defeat" | "defeat-from-stack" | "battle-widely" | "visit-spaces" | "visit-territories" | "play";
type Holding = "pay" | "show-woodsprites" | "show-cards" | "show-powers" | "stand-with-rda";

export type Requirement =
  | { type: Deed | Holding; amount: number }
  | { type: "defeat-in" | "stand-in"; amount: number; territory: number }
  | { type: "stand-home"; amount: number }
  /** The players judge it, and whoever has met it claims the card. */
  | { type: "manual"; amount: number; text: string };

/** An Avatar card. */
export interface Challenge {
  name: string;
  requirements: Requirement[];
  picture?: string;
}

export interface Pieces {
  name: string;
  reconstructed: boolean;
  /** Seat n plays the pawn in the colour of territory n. */
  territories: Territory[];
  spaces: Space[];
  /** The space on each face. */
  invasionDie: number[];
  powers: string[];
  battleDie: BattleFace[];
  /** One entry a kind. Everywhere else a card is an index into this list. */
  cards: TerritoryCard[];
  challenges: Challenge[];
}

export function territoryOf(pieces: Pieces, place: Place): number | null {
  return place === HOMETREE ? null : at(pieces.spaces, place).territory;
}

export function placeName(pieces: Pieces, place: Place): string {
  return place === HOMETREE ? "Hometree" : at(pieces.spaces, place).name;
}

/** The symbol of a Power card, or `null` for a Na'vi Assist. */
export function powerOf({ effects: [first] }: TerritoryCard): number | null {
  return first?.type === "power" ? first.symbol : null;
}

export function territoryDeck(pieces: Pieces): number[] {
  const deck: number[] = [];
  pieces.cards.forEach(({ copies }, card) => deck.push(...Array<number>(copies).fill(card)));
  return deck;
}

/** Squares count along each row, from the near left corner. */
export type Square = number;

/** An index into `Pieces.figures`. */
export type Figure = number;

/** Naboo is 0 and the Trade Federation is 1. */
export type Side = 0 | 1;
export const SIDES: readonly Side[] = [0, 1];
export const SLOT_ACTIONS = ["move", "launch", "escape"] as const;
export type SlotAction = (typeof SLOT_ACTIONS)[number];

export type Face = number | "force";

export const MODELS = [
  "knight",
  "queen",
  "guard",
  "gungan",
  "warrior",
  "rider",
  "duellist",
  "droid",
  "destroyer",
  "flyer",
  "walker",
] as const;
export type Model = (typeof MODELS)[number];

export interface Fighter {
  side: Side;
  name: string;
  model: Model;
  start: Square;
  /** Which of a side's two players moves it when the army is split: 0 or 1. */
  commander: number;
}

export interface Zone {
  name: string;
  square: Square;
  /** The rulebook's red spaces. */
  doors: Square[];
}

export interface Grid {
  columns: number;
  rows: number;
}

export interface Pieces extends Grid {
  name: string;
  reconstructed: boolean;
  blocked: Square[];
  zones: Zone[];
  wall: SlotAction[];
  die: Face[];
  figures: Fighter[];
}

export function enemyOf(side: Side): Side {
  return side === 0 ? 1 : 0;
}

import type { OptionValues } from "./options.ts";

/** Seats count from 0. */
export type Seat = number;

export interface Tagged {
  type: string;
}

/** The shapes that one game works with. All are plain JSON: `null`, never `undefined`. */
export interface GameTypes {
  state: object;
  action: Tagged;
  /** The keys `seq` and `showFor` are taken: frames add them. */
  event: Tagged;
  view: object;
  options: OptionValues;
  edition: object;
  /** What screens draw from: the part of the edition that everyone at the table may see. */
  pieces: object;
}

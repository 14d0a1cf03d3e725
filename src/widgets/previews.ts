import type { Seat } from "../engine/game.ts";
import { Signal } from "./signal.ts";

/** A move that someone on another device is still making, as the numbers that their screen gave to `OwnSeat.preview`. */
export interface Preview {
  seat: Seat;
  /** They come from another browser, so check them. */
  values: number[];
}

/** The latest preview at the open table. It is `null` once that is given up, or the game has taken a step. */
export const currentPreview = new Signal<Preview | null>(null);

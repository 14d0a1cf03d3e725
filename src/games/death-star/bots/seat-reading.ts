import type { Seat } from "../../../engine/game.ts";
import type { PlayerState, Situation } from "../rules/state.ts";
import type { Holdings } from "./holdings.ts";
import type { TapeClock } from "./tape-clock.ts";
import type { Timetable } from "./travel.ts";

/** One seat of a position, with what every group of its features is counted from. */
export interface SeatReading {
  situation: Situation;
  seat: Seat;
  player: PlayerState;
  clock: TapeClock;
  timetable: Timetable;
  /** Each seat's cards, and the index of its figure's place. */
  holdings: Holdings[];
  places: number[];
}

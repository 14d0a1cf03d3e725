import type { Seat } from "../../../engine/game.ts";
import { targetsOf } from "./mission.ts";
import { playerAt } from "./public-state.ts";
import type { Piece, Situation } from "./state.ts";
import type { Place } from "./station.ts";
import { TROOPER_STEPS, trooperPath } from "./stormtrooper.ts";

/** What the Stormtrooper is about to do, as far as anyone can know. */
export type Threat = "arrest" | "unplugging" | "search";

/** The places that he walks to when the die next shows him. There are none if no face of it does. */
export function nextMarch(situation: Situation): Place[] {
  const canBeRolled = situation.station.pieces.die.includes("trooper");
  return canBeRolled ? trooperPath(situation, TROOPER_STEPS).slice(1) : [];
}

function willBeSearched({ state }: Situation, id: string): boolean {
  return state.raids.some(({ place }) => place === id);
}

/** What threatens a seat's piece if it stands on `place`. */
export function threatAt(situation: Situation, seat: Seat, piece: Piece, place: Place): Threat | null {
  const landing = nextMarch(situation).at(-1);
  if (piece === "droid")
    return place.kind === "terminal" && situation.station.door(place) === landing ? "unplugging" : null;
  if (seat === situation.state.pupil) return null;
  if (willBeSearched(situation, place.id)) return "search";
  return place === landing ? "arrest" : null;
}

/** The worst that threatens a player's figure, explosives or Droid. */
export function threatTo(situation: Situation, seat: Seat): Threat | null {
  const { station, state } = situation;
  const { figure, droid, planted, left } = playerAt(situation, seat);
  if (left) return null;
  const rooms = seat === state.pupil ? [] : targetsOf(situation, seat).filter((_, nth) => planted[nth]);
  if (rooms.some((id) => willBeSearched(situation, id))) return "search";
  return (
    threatAt(situation, seat, "figure", station.place(figure)) ??
    threatAt(situation, seat, "droid", station.place(droid))
  );
}

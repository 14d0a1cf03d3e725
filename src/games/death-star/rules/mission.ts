import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { emit } from "./reducer.ts";
import { type Mission, named, OUTER_EXPLOSIVES, WILD } from "./pieces.ts";
import type { RuleContext, Position } from "./state.ts";
import { PANEL, type Place } from "./station.ts";
import { playerAt } from "./public-state.ts";

export function missionOf(position: Position, seat: Seat): Mission {
  return at(position.station.pieces.missions, playerAt(position, seat).mission);
}

/** Where each of a player's six explosives belongs. */
export function targetsOf(position: Position, seat: Seat): string[] {
  return [...missionOf(position, seat).rooms, PANEL];
}

/** Where the next explosive must go. The Pupil has none to plant. */
export function nextTarget(position: Position, seat: Seat): string | undefined {
  if (seat === position.state.pupil) return undefined;
  return targetsOf(position, seat)[playerAt(position, seat).planted.indexOf(false)];
}

export function hasPlantedAll(position: Position, seat: Seat): boolean {
  return seat !== position.state.pupil && !playerAt(position, seat).planted.includes(false);
}

/** The colour of each key held, or `wild`. */
export function keysOf(position: Position, seat: Seat): string[] {
  const keys: string[] = [];
  for (const name of playerAt(position, seat).cards) {
    const { kind, mark } = named(position.station.pieces.dataCards, name);
    if (kind === "key" && mark !== null) keys.push(mark);
  }
  return keys;
}

/** The mission's colours that the player cannot yet show at a gantry. One card counts for one colour. */
export function missingKeys(position: Position, seat: Seat): string[] {
  const held = keysOf(position, seat);
  const wilds = held.filter((key) => key === WILD).length;
  return missionOf(position, seat)
    .keys.filter((colour) => !held.includes(colour))
    .slice(wilds);
}

/** Why a Rebel may not go up a tower, if there is a reason. */
export function towerObstacle(
  position: Position,
  seat: Seat,
  tower: Place,
): "sealed" | "explosives" | "key" | null {
  if (!position.state.innerOpen) return "sealed";
  if (playerAt(position, seat).planted.slice(0, OUTER_EXPLOSIVES).includes(false)) return "explosives";
  const colour = position.station.colourAt(tower, position.state.rotation);
  return keysOf(position, seat).some((key) => key === colour || key === WILD) ? null : "key";
}

/** For whoever is on the Inner Level or could go up to it, as the Pupil always can. */
export function usesInnerHalf(position: Position, seat: Seat): boolean {
  const { station, state } = position;
  if (seat === state.pupil || station.towers.some((tower) => !towerObstacle(position, seat, tower)))
    return true;
  return station.place(playerAt(position, seat).figure).level !== "outer";
}

/** What entering a room does, however the figure got there. */
export function arrive(context: RuleContext, seat: Seat): void {
  const { figure: place, droidActive, planted } = playerAt(context, seat);
  if (!droidActive && context.station.place(place).kind === "repair") {
    emit(context, { type: "droid-activated", seat });
  }
  const next = nextTarget(context, seat);
  const explosive = targetsOf(context, seat).indexOf(place);
  if (next === undefined || planted[explosive] !== false) return;
  if (next === place) emit(context, { type: "planted", seat, explosive, place });
  else emit(context, { type: "out-of-order", seat, place, next });
}

import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { emit } from "./reducer.ts";
import { type Mission, named, OUTER_EXPLOSIVES, WILD } from "./pieces.ts";
import type { RuleContext, Situation } from "./state.ts";
import { PANEL, type Place } from "./station.ts";
import { playerAt } from "./public-state.ts";

export function missionOf(situation: Situation, seat: Seat): Mission {
  return at(situation.station.pieces.missions, playerAt(situation, seat).mission);
}

/** Where each of a player's six explosives belongs. */
export function targetsOf(situation: Situation, seat: Seat): string[] {
  return [...missionOf(situation, seat).rooms, PANEL];
}

/** Where the next explosive must go. The Pupil has none to plant. */
export function nextTarget(situation: Situation, seat: Seat): string | undefined {
  if (seat === situation.state.pupil) return undefined;
  return targetsOf(situation, seat)[playerAt(situation, seat).planted.indexOf(false)];
}

export function hasPlantedAll(situation: Situation, seat: Seat): boolean {
  return seat !== situation.state.pupil && !playerAt(situation, seat).planted.includes(false);
}

/** The colour of each key held, or `wild`. */
export function keysOf(situation: Situation, seat: Seat): string[] {
  const keys: string[] = [];
  for (const name of playerAt(situation, seat).cards) {
    const { kind, mark } = named(situation.station.pieces.dataCards, name);
    if (kind === "key" && mark !== null) keys.push(mark);
  }
  return keys;
}

/** The mission's colours that the player cannot yet show at a gantry. One card counts for one colour. */
export function missingKeys(situation: Situation, seat: Seat): string[] {
  const held = keysOf(situation, seat);
  const wilds = held.filter((key) => key === WILD).length;
  return missionOf(situation, seat)
    .keys.filter((colour) => !held.includes(colour))
    .slice(wilds);
}

/** Why a Rebel may not go up a tower, if there is a reason. */
export function towerObstacle(
  situation: Situation,
  seat: Seat,
  tower: Place,
): "sealed" | "explosives" | "key" | null {
  if (!situation.state.innerOpen) return "sealed";
  if (playerAt(situation, seat).planted.slice(0, OUTER_EXPLOSIVES).includes(false)) return "explosives";
  const colour = situation.station.colourAt(tower, situation.state.rotation);
  return keysOf(situation, seat).some((key) => key === colour || key === WILD) ? null : "key";
}

/** For whoever is on the Inner Level or could go up to it, as the Pupil always can. */
export function usesInnerHalf(situation: Situation, seat: Seat): boolean {
  const { station, state } = situation;
  if (seat === state.pupil || station.towers.some((tower) => !towerObstacle(situation, seat, tower)))
    return true;
  return station.place(playerAt(situation, seat).figure).level !== "outer";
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

import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { happen } from "./reducer.ts";
import { type Mission, named, OUTER_EXPLOSIVES, WILD } from "./pieces.ts";
import type { Play, Scene } from "./state.ts";
import { PANEL, type Place } from "./station.ts";
import { playerAt } from "./public-state.ts";

export function missionOf(scene: Scene, seat: Seat): Mission {
  return at(scene.station.pieces.missions, playerAt(scene, seat).mission);
}

/** Where each of a player's six explosives belongs. */
export function targetsOf(scene: Scene, seat: Seat): string[] {
  return [...missionOf(scene, seat).rooms, PANEL];
}

/** Where the next explosive must go. The Pupil has none to plant. */
export function nextTarget(scene: Scene, seat: Seat): string | undefined {
  if (seat === scene.state.pupil) return undefined;
  return targetsOf(scene, seat)[playerAt(scene, seat).planted.indexOf(false)];
}

export function hasPlantedAll(scene: Scene, seat: Seat): boolean {
  return seat !== scene.state.pupil && !playerAt(scene, seat).planted.includes(false);
}

/** The colour of each key held, or `wild`. */
export function keysOf(scene: Scene, seat: Seat): string[] {
  const keys: string[] = [];
  for (const name of playerAt(scene, seat).cards) {
    const { kind, mark } = named(scene.station.pieces.dataCards, name);
    if (kind === "key" && mark !== null) keys.push(mark);
  }
  return keys;
}

/** The mission's colours that the player cannot yet show at a gantry. One card counts for one colour. */
export function missingKeys(scene: Scene, seat: Seat): string[] {
  const held = keysOf(scene, seat);
  const wilds = held.filter((key) => key === WILD).length;
  return missionOf(scene, seat)
    .keys.filter((colour) => !held.includes(colour))
    .slice(wilds);
}

/** Why a Rebel may not go up a tower, if there is a reason. */
export function towerBar(scene: Scene, seat: Seat, tower: Place): string | undefined {
  if (!scene.state.innerOpen) return "The Inner Level is sealed until the alarm sounds.";
  if (playerAt(scene, seat).planted.slice(0, OUTER_EXPLOSIVES).includes(false)) {
    return "Your first three explosives must be in place before you go up a tower.";
  }
  const colour = scene.station.colourAt(tower, scene.state.rotation);
  if (keysOf(scene, seat).some((key) => key === colour || key === WILD)) return undefined;
  return `${tower.name} shows ${colour}, and you hold no ${colour} key.`;
}

/** For whoever is on the Inner Level or could go up to it, as the Pupil always can. */
export function usesInnerHalf(scene: Scene, seat: Seat): boolean {
  const { station, state } = scene;
  if (seat === state.pupil || station.towers.some((tower) => !towerBar(scene, seat, tower))) return true;
  return station.place(playerAt(scene, seat).figure).level !== "outer";
}

/** What entering a room does, however the figure got there. */
export function arrive(play: Play, seat: Seat): void {
  const { figure: place, droidActive, planted } = playerAt(play, seat);
  if (!droidActive && play.station.place(place).kind === "repair") {
    happen(play, { type: "droid-activated", seat });
  }
  const next = nextTarget(play, seat);
  const explosive = targetsOf(play, seat).indexOf(place);
  if (next === undefined || planted[explosive] !== false) return;
  if (next === place) happen(play, { type: "planted", seat, explosive, place });
  else happen(play, { type: "out-of-order", seat, place, next });
}

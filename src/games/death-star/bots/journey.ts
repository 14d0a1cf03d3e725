import { at } from "../../../engine/lists.ts";
import { OUTER_EXPLOSIVES } from "../rules/pieces.ts";
import type { PlayerState } from "../rules/state.ts";
import { PANEL, type Station } from "../rules/station.ts";
import { timetableOf } from "./travel.ts";

/** What is left of a Rebel's way, in turns, if nothing hinders them and the Inner Level is open. */
interface Journey {
  /** To plant the explosives of the Outer Level. */
  outer: number;
  /** From there to the last explosive. */
  inner: number;
  /** The same, from the best place to wait for the alarm. */
  innerAtBest: number;
  /** What going by the Droid Repair Center would add. */
  repairDetour: number;
}

type JourneyPlanner = (player: PlayerState, rotation: number, colours: number) => Journey;

export function journeyPlanner(station: Station): JourneyPlanner {
  const timetable = timetableOf(station);
  const stops = station.pieces.missions.map(({ rooms }) =>
    [...rooms, PANEL].map((id) => timetable.indexOf(id)),
  );
  const doors = station.towers.map((tower) => timetable.indexOf(station.door(tower).id));
  const repair = timetable.indexOf(station.room("repair").id);
  const sealed = timetable.rebel(0, 0);

  return ({ mission, figure, planted, droidActive }, rotation, colours) => {
    const open = timetable.rebel(rotation, colours);
    const targets = at(stops, mission);
    const journey = { outer: 0, inner: 0, innerAtBest: 0, repairDetour: 0 };
    let from = timetable.indexOf(figure);
    let isFirstInside = true;
    for (let explosive = 0; explosive < targets.length; explosive++) {
      if (planted[explosive]) continue;
      const target = targets[explosive] ?? 0;
      const travel = explosive < OUTER_EXPLOSIVES ? sealed : open;
      const turns = travel.turnsTo(target, from);
      if (!droidActive && journey.outer + journey.inner === 0) {
        journey.repairDetour = sealed.turnsTo(repair, from) + travel.turnsTo(target, repair) - turns;
      }
      from = target;
      if (explosive < OUTER_EXPLOSIVES) {
        journey.outer += turns;
        continue;
      }
      let least = turns;
      if (isFirstInside) for (const door of doors) least = Math.min(least, open.turnsTo(target, door));
      isFirstInside = false;
      journey.inner += turns;
      journey.innerAtBest += least;
    }
    return journey;
  };
}

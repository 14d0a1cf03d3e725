import { shareOf, soleLeader, type LabMeasures } from "../../../engine/lab-measures.ts";
import { sideOfSeat, zonesHeld } from "../rules/armies.ts";
import { type Pieces, SIDES } from "../rules/pieces.ts";
import type { Naboo } from "../rules/state.ts";
import { SIDE_NAMES } from "../text/names.ts";

export function labMeasures(pieces: Pieces): Partial<LabMeasures<Naboo>> {
  return {
    leader: ({ squares }) => soleLeader(SIDES.map((side) => zonesHeld(pieces, squares, side))),
    roles({ events }, seat) {
      const side = sideOfSeat(seat);
      const opened = events.some((event) => event.type === "opening-won" && event.side === side);
      return { side: SIDE_NAMES[side], "turn order": opened ? "first" : "second" };
    },
    shares({ events }) {
      const wallShots = events.filter((event) => event.type === "wall-shot");
      const launches = events.filter((event) => event.type === "shot-judged");
      return {
        "Wall shots that land in a slot": shareOf(wallShots, ({ slot }) => slot !== null),
        "Launches that capture a figure": shareOf(launches, ({ captured }) => captured.length > 0),
      };
    },
  };
}

import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import { missingKeys, towerObstacle } from "./mission.ts";
import type { Piece, Situation } from "./state.ts";
import { isCorridor, PANEL, type Place, type Station } from "./station.ts";
import { playerAt } from "./public-state.ts";

/** How one piece may walk. */
export interface Walker {
  rotation: number;
  eitherWay: boolean;
  /** Whether it may step off a corridor space into this room, terminal, tower or gantry. */
  mayEnter(place: Place, from: Place): boolean;
}

/** The places one step on, apart from Garbage Conduit hops. */
export function stepsFrom(station: Station, from: Place, walker: Walker): Place[] {
  switch (from.kind) {
    case "panel":
      return station.gantries.map((spans) => at(spans, spans.length - 1));
    case "gantry": {
      const spans = at(station.gantries, from.number);
      return [
        spans[from.index + 1] ?? station.place(PANEL),
        spans[from.index - 1] ?? station.foot(from.number, walker.rotation),
      ];
    }
    case "tower":
      return [station.landing(from), station.door(from)];
    default: {
      if (!isCorridor(from)) return [station.door(from)];
      const steps = [station.along(from, 1)];
      if (walker.eitherWay) steps.push(station.along(from, -1));
      for (const room of station.off(from)) if (walker.mayEnter(room, from)) steps.push(room);
      if (from.level === "outer") return steps;
      const bridges = station.gantries
        .map((spans) => at(spans, 0))
        .filter((span) => station.foot(span.number, walker.rotation) === from && walker.mayEnter(span, from));
      return [...steps, ...bridges];
    }
  }
}

export function isFreeTerminal({ state }: Situation, place: Place): boolean {
  return place.kind === "terminal" && !state.players.some(({ droid, left }) => !left && droid === place.id);
}

function walkerFor(situation: Situation, seat: Seat, piece: Piece): Walker {
  const { rotation, pupil } = situation.state;
  if (piece === "droid") {
    return { rotation, eitherWay: false, mayEnter: (place) => isFreeTerminal(situation, place) };
  }
  if (seat === pupil) return { rotation, eitherWay: true, mayEnter: ({ kind }) => kind !== "terminal" };
  const mayEnter = (place: Place, from: Place): boolean => {
    if (place.kind === "tower") return from.level === "inner" || !towerObstacle(situation, seat, place);
    if (place.kind === "gantry") return missingKeys(situation, seat).length === 0;
    return place.kind !== "terminal" && place.kind !== "detention";
  };
  return { rotation, eitherWay: false, mayEnter };
}

/** 1 for a step clockwise, -1 for one against it, and 0 for one on or off a loop. */
function headingOf(station: Station, from: Place, to: Place): number {
  if (!isCorridor(from) || !isCorridor(to)) return 0;
  return station.along(from, 1) === to ? 1 : -1;
}

/** Rooms, terminals and the Access Panel end a move, whatever is left of the count. */
function endsMove(place: Place): boolean {
  return !isCorridor(place) && place.kind !== "tower" && place.kind !== "gantry";
}

/** Each place that a walk of `steps` can end on, with a path to it that starts where the piece stands. */
export function walks(station: Station, start: Place, steps: number, walker: Walker): Map<string, Place[]> {
  const found = new Map<string, Place[]>();

  function walkOn(path: Place[], hopped: boolean, heading: number): void {
    const here = at(path, path.length - 1);
    const taken = path.length - 1;
    if (taken === steps || (taken > 0 && endsMove(here))) {
      if (path.length < (found.get(here.id)?.length ?? Infinity)) found.set(here.id, path);
      return;
    }
    for (const next of stepsFrom(station, here, walker)) {
      const way = headingOf(station, here, next);
      if (!path.includes(next) && way * heading >= 0) walkOn([...path, next], hopped, way || heading);
    }
    if (here.kind !== "conduit" || hopped) return;
    for (const exit of station.conduits) if (!path.includes(exit)) walkOn([...path, exit], true, heading);
  }

  walkOn([start], false, 0);
  return found;
}

export function routes(situation: Situation, seat: Seat, piece: Piece, steps: number): Map<string, Place[]> {
  const player = playerAt(situation, seat);
  if (piece === "figure" ? player.detained : !player.droidActive) return new Map();
  return walks(
    situation.station,
    situation.station.place(player[piece]),
    steps,
    walkerFor(situation, seat, piece),
  );
}

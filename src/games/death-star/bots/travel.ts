import { at, range } from "../../../engine/lists.ts";
import { type Walker, walks } from "../rules/movement.ts";
import type { Place, PlaceKind, Station } from "../rules/station.ts";

/** In turns. It stands in for a way that does not exist on a home-made board. */
const FAR = 30;
const SWEEPS = 30;
/** About how much of a turn a Rebel saves by the card that a space gives. */
const SAVED: Partial<Record<PlaceKind, number>> = { force: 0.6, data: 0.15 };

/** How one kind of piece gets about. Places are counted as in `Station.places`. */
export class Travel {
  /** For each place and each face of the die, where a move can end. */
  private readonly landings: number[][][];
  private readonly saved: number[];
  private readonly turns: Float64Array[] = [];
  private readonly odds: Float64Array[] = [];

  constructor(station: Station, walker: Walker, drawsCards: boolean) {
    const { places, pieces } = station;
    const indexOf = new Map(places.map(({ id }, index) => [id, index]));
    this.landings = places.map((from) =>
      pieces.die.map((face) =>
        face === "trooper"
          ? []
          : [...walks(station, from, face, walker).keys()].flatMap((id) => indexOf.get(id) ?? []),
      ),
    );
    this.saved = places.map(({ kind }) => (drawsCards ? (SAVED[kind] ?? 0) : 0));
  }

  /** How many turns it takes on average to enter a place, with the best move for each roll. */
  turnsTo(target: number, from: number): number {
    return (this.turns[target] ??= this.solve(target))[from] ?? FAR;
  }

  /** The chance that one roll allows a landing on a place. */
  oddsOfLanding(target: number, from: number): number {
    return (this.odds[from] ??= this.oddsFrom(from))[target] ?? 0;
  }

  private oddsFrom(from: number): Float64Array {
    const odds = new Float64Array(this.landings.length);
    const faces = at(this.landings, from);
    for (const to of faces.flat()) odds[to] = (odds[to] ?? 0) + 1 / faces.length;
    return odds;
  }

  /** By value iteration. A piece that stands on the target must leave it and come back. */
  private solve(target: number): Float64Array {
    const { landings, saved } = this;
    const turns = new Float64Array(landings.length);
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (let from = landings.length - 1; from >= 0; from--) {
        const faces = at(landings, from);
        let total = faces.length;
        let movingFaces = 0;
        for (const ends of faces) {
          if (ends.length === 0) continue;
          let least = FAR;
          for (const to of ends)
            least = Math.min(least, to === target ? 0 : (turns[to] ?? 0) - (saved[to] ?? 0));
          total += least;
          movingFaces += 1;
        }
        turns[from] = Math.min(FAR, total / movingFaces);
      }
    }
    return turns;
  }
}

/** A station's tables of travel. Each is worked out when it is first asked for. */
export class Timetable {
  private readonly indexes: Map<string, number>;
  private readonly rebels: Travel[] = [];
  private readonly pupils: Travel[] = [];
  readonly droid: Travel;

  constructor(private readonly station: Station) {
    this.indexes = new Map(station.places.map(({ id }, index) => [id, index]));
    const mayEnter = ({ kind }: Place): boolean => kind === "terminal";
    this.droid = new Travel(station, { rotation: 0, eitherWay: false, mayEnter }, false);
  }

  indexOf(id: string): number {
    return this.indexes.get(id) ?? 0;
  }

  /** `colours` has a bit for each colour of tower that the Rebel can go up. */
  rebel(rotation: number, colours: number): Travel {
    const key = colours * this.station.towers.length + rotation;
    return (this.rebels[key] ??= this.rebelTravel(rotation, colours));
  }

  pupil(rotation: number): Travel {
    return (this.pupils[rotation] ??= new Travel(
      this.station,
      { rotation, eitherWay: true, mayEnter: ({ kind }) => kind !== "terminal" },
      false,
    ));
  }

  private rebelTravel(rotation: number, colours: number): Travel {
    const { station } = this;
    const held = range(station.pieces.colours.length).filter((colour) => (colours >> colour) % 2 === 1);
    const names = held.map((colour) => at(station.pieces.colours, colour).name);
    const mayEnter = (place: Place, from: Place): boolean =>
      place.kind === "tower"
        ? from.level === "inner" || names.includes(station.colourAt(place, rotation))
        : place.kind !== "terminal" && place.kind !== "detention";
    return new Travel(station, { rotation, eitherWay: false, mayEnter }, true);
  }
}

const timetables = new WeakMap<Station, Timetable>();

export function timetableOf(station: Station): Timetable {
  const timetable = timetables.get(station) ?? new Timetable(station);
  timetables.set(station, timetable);
  return timetable;
}

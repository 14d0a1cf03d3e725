import { at, best, range } from "../../../engine/lists.ts";
import { GANTRIES, type Pieces, type RoomKind, type SpaceKind } from "./pieces.ts";
import { PLACE_NAMES } from "../text/places.ts";

type Level = "outer" | "inner" | "core";
export type PlaceKind = SpaceKind | RoomKind | "terminal" | "tower" | "gantry" | "panel";

export interface Place {
  id: string;
  name: string;
  kind: PlaceKind;
  level: Level;
  /** From 0: where it or its door lies on its loop, or how far along its gantry it is. */
  index: number;
  /** From 0: which terminal, tower or gantry it belongs to. */
  number: number;
}

export const PANEL = "panel";

export function isCorridor({ kind }: Place): boolean {
  return kind === "blank" || kind === "data" || kind === "force" || kind === "conduit";
}

function place(id: string, name: string, kind: PlaceKind, level: Level, index: number, number = 0): Place {
  return { id, name, kind, level, index, number };
}

function loopOf(kinds: SpaceKind[], level: Level): Place[] {
  return kinds.map((kind, index) =>
    place(`${level}-${index + 1}`, PLACE_NAMES.space(level, kind, index), kind, level, index),
  );
}

/** The board as places that know their neighbours. */
export class Station {
  readonly outer: Place[];
  readonly inner: Place[];
  readonly rooms: Place[];
  readonly terminals: Place[];
  readonly towers: Place[];
  readonly conduits: Place[];
  readonly gantries: Place[][];
  readonly places: Place[];
  private readonly byId: Map<string, Place>;
  private readonly doorways = new Map<Place, Place[]>();

  constructor(readonly pieces: Pieces) {
    this.outer = loopOf(pieces.outer, "outer");
    this.inner = loopOf(pieces.inner, "inner");
    this.conduits = this.outer.filter(({ kind }) => kind === "conduit");
    this.rooms = pieces.rooms.map(({ id, name, kind, door }) =>
      place(id, name, kind, kind === "site" ? "inner" : "outer", door - 1),
    );
    this.terminals = pieces.terminals.map(({ door }, n) =>
      place(`terminal-${n + 1}`, PLACE_NAMES.terminal(n), "terminal", "outer", door - 1, n),
    );
    this.towers = pieces.towers.map(({ outer }, n) =>
      place(`tower-${n + 1}`, PLACE_NAMES.tower(n), "tower", "outer", outer - 1, n),
    );
    this.gantries = range(GANTRIES).map((n) =>
      range(pieces.gantryLength).map((span) =>
        place(`gantry-${n + 1}-${span + 1}`, PLACE_NAMES.span(n, span), "gantry", "core", span, n),
      ),
    );
    const beside = [...this.rooms, ...this.terminals, ...this.towers];
    const panel = place(PANEL, PLACE_NAMES.panel, "panel", "core", 0);
    this.places = [...this.outer, ...this.inner, ...beside, ...this.gantries.flat(), panel];
    this.byId = new Map(this.places.map((each) => [each.id, each]));
    for (const room of beside) this.addDoorway(this.door(room), room);
    for (const tower of this.towers) this.addDoorway(this.landing(tower), tower);
  }

  find(id: string): Place | undefined {
    return this.byId.get(id);
  }

  place(id: string): Place {
    const found = this.byId.get(id);
    if (!found) throw new RangeError(`There is no place "${id}"`);
    return found;
  }

  room(kind: RoomKind): Place {
    return best(this.rooms, (room) => Number(room.kind === kind));
  }

  /** The space that many steps clockwise from a space, or from a room's door. */
  along({ level, index }: Place, steps: number): Place {
    const loop = level === "outer" ? this.outer : this.inner;
    return at(loop, (((index + steps) % loop.length) + loop.length) % loop.length);
  }

  door(room: Place): Place {
    return this.along(room, 0);
  }

  /** The rooms, terminals and towers that open off a space. */
  off(space: Place): Place[] {
    return this.doorways.get(space) ?? [];
  }

  /** Where a tower meets the Inner Level. */
  landing(tower: Place): Place {
    return at(this.inner, at(this.pieces.towers, tower.number).inner - 1);
  }

  arrow(terminal: Place): Place {
    return at(this.outer, at(this.pieces.terminals, terminal.number).arrow - 1);
  }

  /** Where a gantry meets the Inner Level. */
  foot(gantry: number, rotation: number): Place {
    return this.landing(at(this.towers, (gantry + rotation) % this.towers.length));
  }

  /** The colour on the side of the core that faces a tower. */
  colourAt(tower: Place, rotation: number): string {
    const { colours } = this.pieces;
    return at(colours, (tower.number - rotation + colours.length) % colours.length).name;
  }

  /** The first of some Outer Level places that one comes to, going clockwise. */
  nextClockwise(from: Place, candidates: Place[]): Place {
    return best(candidates, ({ index }) => -((index - from.index + this.outer.length) % this.outer.length));
  }

  private addDoorway(space: Place, room: Place): void {
    this.doorways.set(space, [...this.off(space), room]);
  }
}

const stations = new WeakMap<Pieces, Station>();

export function stationOf(pieces: Pieces): Station {
  const station = stations.get(pieces) ?? new Station(pieces);
  stations.set(pieces, station);
  return station;
}

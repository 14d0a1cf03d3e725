import { MANIFEST } from "../../editions/manifest.ts";
import type { Report } from "../../editions/problems.ts";
import { deckOf, OUTER_EXPLOSIVES, type Pieces, type RoomKind, WILD } from "./rules/pieces.ts";
import type { DeathStar } from "./rules/state.ts";
import { ANY_ROOM, type Effect } from "./rules/vocabulary.ts";
import { CUE_KINDS, type Line } from "./tape/cue.ts";

export const FILES = {
  missions: "missions.csv",
  data: "data-cards.csv",
  force: "force-cards.csv",
  tape: "tape.csv",
};

const SEATS = 6;
const MOST_CARDS = 200;
const MOST_LINES = 1000;
const RESERVED = /^(panel|(outer|inner|terminal|tower|gantry|some)-.*)$/;

type Flaws = Generator<string>;

function* repeats(what: string, values: (string | number)[]): Flaws {
  for (const value of new Set(values.filter((each, index) => values.indexOf(each) !== index))) {
    yield `${what} "${value}" is used twice.`;
  }
}

function* boardFlaws({ rooms, terminals, towers, outer, inner, colours, symbols, die }: Pieces): Flaws {
  const doors = (inside: boolean): number[] =>
    rooms.filter(({ kind }) => (kind === "site") === inside).map(({ door }) => door);
  const outerSpaces = [...doors(false), ...terminals.flatMap(({ door, arrow }) => [door, arrow])];
  for (const space of [...outerSpaces, ...towers.map((tower) => tower.outer)]) {
    if (space > outer.length)
      yield `The Outer Level has ${outer.length} spaces, so there is no space ${space}.`;
  }
  for (const space of [...doors(true), ...towers.map((tower) => tower.inner)]) {
    if (space > inner.length)
      yield `The Inner Level has ${inner.length} spaces, so there is no space ${space}.`;
  }
  const total = (kind: RoomKind): number => rooms.filter((room) => room.kind === kind).length;
  for (const kind of ["docking", "repair", "barracks"] as const) {
    if (total(kind) !== 1) yield `There must be exactly one room of kind "${kind}".`;
  }
  if (total("detention") === 0) yield 'There must be a room of kind "detention".';
  if (colours.length !== towers.length) yield "There must be one colour for each tower.";
  if (colours.some(({ name }) => name === WILD)) yield `A colour cannot be called "${WILD}".`;
  if (die.every((face) => face === "trooper")) yield "The die needs a number on it.";
  for (const { id } of rooms) if (RESERVED.test(id)) yield `The id "${id}" is taken by the board itself.`;
  yield* repeats(
    "The room id",
    rooms.map(({ id }) => id),
  );
  yield* repeats(
    "The room name",
    rooms.map(({ name }) => name),
  );
  yield* repeats("The outer door", doors(false));
  yield* repeats("The inner door", [...doors(true), ...towers.map((tower) => tower.inner)]);
  yield* repeats("The terminal or tower door", [
    ...terminals.map(({ door }) => door),
    ...towers.map((tower) => tower.outer),
  ]);
  yield* repeats(
    "The colour",
    colours.map(({ name }) => name),
  );
  yield* repeats("The symbol", symbols);
}

function* missionFlaws({ missions, rooms, colours, dataCards }: Pieces): Flaws {
  if (missions.length < SEATS || missions.length > 24) yield `Write ${SEATS} to 24 missions.`;
  for (const mission of missions) {
    for (const [explosive, id] of mission.rooms.entries()) {
      const kind = explosive < OUTER_EXPLOSIVES ? "control" : "site";
      if (!rooms.some((room) => room.id === id && room.kind === kind)) {
        yield `${mission.name}: "${id}" is not a room of kind "${kind}".`;
      }
    }
    yield* repeats(`${mission.name}: the room or key`, [...mission.rooms, ...mission.keys]);
    for (const key of mission.keys) {
      if (!colours.some(({ name }) => name === key)) yield `${mission.name}: there is no colour "${key}".`;
      else if (!dataCards.some(({ kind, mark }) => kind === "key" && mark === key)) {
        yield `${mission.name}: no Data Card is a ${key} key.`;
      }
    }
  }
}

function* placeFlaws({ rooms }: Pieces, owner: string, effects: Effect[]): Flaws {
  for (const effect of effects) {
    if ("place" in effect && !ANY_ROOM.has(effect.place) && !rooms.some(({ id }) => id === effect.place)) {
      yield `${owner}: there is no room "${effect.place}".`;
    }
  }
}

function* deckFlaws(cards: { name: string; count: number }[]): Flaws {
  if (cards.length === 0 || deckOf(cards).length > MOST_CARDS) yield `A deck holds 1 to ${MOST_CARDS} cards.`;
  yield* repeats(
    "The name",
    cards.map(({ name }) => name),
  );
}

function* dataFlaws(pieces: Pieces): Flaws {
  const marks = { key: [...pieces.colours.map(({ name }) => name), WILD], memory: pieces.symbols };
  yield* deckFlaws(pieces.dataCards);
  for (const { name, kind, mark, outer, inner } of pieces.dataCards) {
    const effects = [...outer.effects, ...(inner?.effects ?? [])];
    if ((kind === "key" || kind === "memory") && !marks[kind].includes(mark ?? "")) {
      yield `${name}: its mark must be one of ${marks[kind].join(", ")}.`;
    }
    if (kind === "key" && effects.length > 0) yield `${name}: a key is never played, so it has no effect.`;
    if (kind === "escape" && !outer.effects.some(({ type }) => type === "escape")) {
      yield `${name}: an escape card needs the effect "escape".`;
    }
    if (kind === "event" && effects.some(({ type }) => type === "draw")) {
      yield `${name}: a card that plays at once cannot draw, as it could draw itself for ever.`;
    }
    yield* placeFlaws(pieces, name, effects);
  }
}

function* forceFlaws(pieces: Pieces): Flaws {
  yield* deckFlaws(pieces.forceCards);
  for (const { name, light, dark } of pieces.forceCards) {
    yield* placeFlaws(pieces, name, [...light.effects, ...dark.effects]);
  }
}

function* tapeFlaws(pieces: Pieces, lines: Line[]): Flaws {
  if (lines.length > MOST_LINES) yield `Write at most ${MOST_LINES} lines.`;
  for (const kind of CUE_KINDS) {
    if (!lines.some((line) => line.kind === kind && line.use !== "box")) {
      yield `The tape needs a line of kind "${kind}" for the screen.`;
    }
  }
  for (const { kind, text, effects } of lines) {
    const picks = effects.filter((effect) => "place" in effect && ANY_ROOM.has(effect.place)).length;
    if (text.split("{room}").length - 1 > picks)
      yield `"${text}": each {room} needs a "some-" room in the effect.`;
    if (kind === "intro" && effects.length > 0)
      yield `"${text}": an introduction can be skipped, so it has no effect.`;
    yield* placeFlaws(pieces, `"${text}"`, effects);
  }
}

/** Reports what would spoil a game, although each file can be read. */
export function reportFlaws({ pieces, lines }: DeathStar["edition"], report: Report): void {
  const flaws: [string, Flaws][] = [
    [MANIFEST, boardFlaws(pieces)],
    [FILES.missions, missionFlaws(pieces)],
    [FILES.data, dataFlaws(pieces)],
    [FILES.force, forceFlaws(pieces)],
    [FILES.tape, tapeFlaws(pieces, lines)],
  ];
  for (const [file, messages] of flaws) for (const message of messages) report({ file, message });
}

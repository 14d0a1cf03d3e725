import { valuesAtPath, type UniqueValue, duplicates } from "../../../editions/name-checks.ts";
import { MANIFEST } from "../../../editions/manifest.ts";
import type { FoundProblem } from "../../../editions/problems.ts";
import { type Pieces, WILD } from "../rules/pieces.ts";

const RESERVED = /^(panel|(outer|inner|terminal|tower|gantry|some)-.*)$/;

function manifestProblem(column: string, message: string, suggestion: string): FoundProblem {
  return { file: MANIFEST, column, message, suggestion };
}

function* offTheLoop(level: string, length: number, doors: UniqueValue[]): Generator<FoundProblem> {
  for (const { value, spot } of doors.filter((door) => Number(door.value) > length)) {
    const message = `Nobody could reach it: the ${level} Level has ${length} spaces, so there is no space ${value}.`;
    yield {
      file: MANIFEST,
      ...spot,
      message,
      suggestion: `Write a number from 1 to ${length}, or add spaces.`,
    };
  }
}

function* doorProblems({ rooms, terminals, towers, outer, inner }: Pieces): Generator<FoundProblem> {
  const doors = valuesAtPath(
    MANIFEST,
    "rooms.*.door",
    rooms.map(({ door }) => door),
  );
  const outerDoors = doors.filter((_, room) => rooms[room]?.kind !== "site");
  const innerDoors = [
    ...valuesAtPath(
      MANIFEST,
      "towers.*.inner",
      towers.map((tower) => tower.inner),
    ),
    ...doors.filter((_, room) => rooms[room]?.kind === "site"),
  ];
  const sideDoors = [
    ...valuesAtPath(
      MANIFEST,
      "terminals.*.door",
      terminals.map(({ door }) => door),
    ),
    ...valuesAtPath(
      MANIFEST,
      "towers.*.outer",
      towers.map((tower) => tower.outer),
    ),
  ];
  const arrows = valuesAtPath(
    MANIFEST,
    "terminals.*.arrow",
    terminals.map(({ arrow }) => arrow),
  );
  yield* offTheLoop("Outer", outer.length, [...outerDoors, ...sideDoors, ...arrows]);
  yield* offTheLoop("Inner", inner.length, innerDoors);
  yield* duplicates("The outer door", outerDoors);
  yield* duplicates("The inner door", innerDoors);
  yield* duplicates("The terminal or tower door", sideDoors);
}

function* roomProblems({ rooms }: Pieces): Generator<FoundProblem> {
  for (const kind of ["docking", "repair", "barracks", "detention"]) {
    const { length } = rooms.filter((room) => room.kind === kind);
    const wanted = kind === "detention" ? "at least one" : "exactly one";
    if (length === 1 || (length > 1 && kind === "detention")) continue;
    yield manifestProblem(
      "rooms",
      `There must be ${wanted} room of kind "${kind}".`,
      length === 0 ? "Add one." : "Keep one.",
    );
  }
  for (const [room, { id }] of rooms.entries()) {
    if (RESERVED.test(id))
      yield manifestProblem(
        `rooms.${room}.id`,
        `The id "${id}" is taken by the board itself.`,
        "Choose another.",
      );
  }
  yield* duplicates(
    "The room id",
    valuesAtPath(
      MANIFEST,
      "rooms.*.id",
      rooms.map(({ id }) => id),
    ),
  );
  yield* duplicates(
    "The room name",
    valuesAtPath(
      MANIFEST,
      "rooms.*.name",
      rooms.map(({ name }) => name),
    ),
  );
}

/** What would spoil a game on this board, whatever the cards. */
export function* boardProblems(pieces: Pieces): Generator<FoundProblem> {
  const { colours, towers, symbols, die, outer } = pieces;
  yield* doorProblems(pieces);
  yield* roomProblems(pieces);
  if (colours.length !== towers.length) {
    yield manifestProblem(
      "colours",
      `There are ${colours.length} colours and ${towers.length} towers.`,
      "Give each tower one colour.",
    );
  }
  if (die.every((face) => face === "trooper"))
    yield manifestProblem("die", "Nobody could ever move.", "Put a number on the die.");
  if (!outer.includes("data")) {
    yield manifestProblem(
      "outer",
      "With no Data Space on the Outer Level, nobody could draw a key.",
      'Make a space "data".',
    );
  }
  yield* duplicates("The colour", [
    { value: WILD },
    ...valuesAtPath(
      MANIFEST,
      "colours.*.name",
      colours.map(({ name }) => name),
    ),
  ]);
  yield* duplicates("The symbol", valuesAtPath(MANIFEST, "symbols.*", symbols));
}

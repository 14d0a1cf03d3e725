import { claimsAt, type Claim, repeats } from "../../editions/name-checks.ts";
import { MANIFEST } from "../../editions/manifest.ts";
import type { Finding } from "../../editions/problems.ts";
import { type Pieces, WILD } from "./rules/pieces.ts";

const RESERVED = /^(panel|(outer|inner|terminal|tower|gantry|some)-.*)$/;

function flaw(column: string, message: string, suggestion: string): Finding {
  return { file: MANIFEST, column, message, suggestion };
}

function* offTheLoop(level: string, length: number, doors: Claim[]): Generator<Finding> {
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

function* doorFlaws({ rooms, terminals, towers, outer, inner }: Pieces): Generator<Finding> {
  const doors = claimsAt(
    MANIFEST,
    "rooms.*.door",
    rooms.map(({ door }) => door),
  );
  const outerDoors = doors.filter((_, room) => rooms[room]?.kind !== "site");
  const innerDoors = [
    ...claimsAt(
      MANIFEST,
      "towers.*.inner",
      towers.map((tower) => tower.inner),
    ),
    ...doors.filter((_, room) => rooms[room]?.kind === "site"),
  ];
  const sideDoors = [
    ...claimsAt(
      MANIFEST,
      "terminals.*.door",
      terminals.map(({ door }) => door),
    ),
    ...claimsAt(
      MANIFEST,
      "towers.*.outer",
      towers.map((tower) => tower.outer),
    ),
  ];
  const arrows = claimsAt(
    MANIFEST,
    "terminals.*.arrow",
    terminals.map(({ arrow }) => arrow),
  );
  yield* offTheLoop("Outer", outer.length, [...outerDoors, ...sideDoors, ...arrows]);
  yield* offTheLoop("Inner", inner.length, innerDoors);
  yield* repeats("The outer door", outerDoors);
  yield* repeats("The inner door", innerDoors);
  yield* repeats("The terminal or tower door", sideDoors);
}

function* roomFlaws({ rooms }: Pieces): Generator<Finding> {
  for (const kind of ["docking", "repair", "barracks", "detention"]) {
    const { length } = rooms.filter((room) => room.kind === kind);
    const wanted = kind === "detention" ? "at least one" : "exactly one";
    if (length === 1 || (length > 1 && kind === "detention")) continue;
    yield flaw(
      "rooms",
      `There must be ${wanted} room of kind "${kind}".`,
      length === 0 ? "Add one." : "Keep one.",
    );
  }
  for (const [room, { id }] of rooms.entries()) {
    if (RESERVED.test(id))
      yield flaw(`rooms.${room}.id`, `The id "${id}" is taken by the board itself.`, "Choose another.");
  }
  yield* repeats(
    "The room id",
    claimsAt(
      MANIFEST,
      "rooms.*.id",
      rooms.map(({ id }) => id),
    ),
  );
  yield* repeats(
    "The room name",
    claimsAt(
      MANIFEST,
      "rooms.*.name",
      rooms.map(({ name }) => name),
    ),
  );
}

/** What would spoil a game on this board, whatever the cards. */
export function* boardFlaws(pieces: Pieces): Generator<Finding> {
  const { colours, towers, symbols, die, outer } = pieces;
  yield* doorFlaws(pieces);
  yield* roomFlaws(pieces);
  if (colours.length !== towers.length) {
    yield flaw(
      "colours",
      `There are ${colours.length} colours and ${towers.length} towers.`,
      "Give each tower one colour.",
    );
  }
  if (die.every((face) => face === "trooper"))
    yield flaw("die", "Nobody could ever move.", "Put a number on the die.");
  if (!outer.includes("data")) {
    yield flaw(
      "outer",
      "With no Data Space on the Outer Level, nobody could draw a key.",
      'Make a space "data".',
    );
  }
  yield* repeats("The colour", [
    { value: WILD },
    ...claimsAt(
      MANIFEST,
      "colours.*.name",
      colours.map(({ name }) => name),
    ),
  ]);
  yield* repeats("The symbol", claimsAt(MANIFEST, "symbols.*", symbols));
}

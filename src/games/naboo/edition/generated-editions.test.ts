import fc from "fast-check";
import { generatedEditionsTest } from "../../generated-editions.testkit.ts";
import { naboo } from "../index.ts";
import { allSquares, boardOf, squareName } from "../rules/board.ts";
import { SLOT_ACTIONS } from "../rules/pieces.ts";

/** Deals out the squares, in the order that `order` ranks them, to zones, their doors, figures and terraces. */
function filesOf({ columns, rows, order, doors, spareFigures, blocked, wall, die }) {
  const grid = { columns, rows };
  const { neighbours } = boardOf({ ...grid, blocked: [], zones: [] });
  const free = new Set(order.filter((square) => square < columns * rows));
  function take(count, among = [...free]) {
    const taken = among.filter((square) => free.has(square)).slice(0, count);
    for (const square of taken) free.delete(square);
    return taken;
  }
  const named = (squares) => squares.map((square) => squareName(grid, square));

  const zones = doors.map((count, index) => {
    const [square] = take(1);
    return {
      name: `Zone ${index}`,
      square: squareName(grid, square),
      doors: named(take(count, neighbours[square])),
    };
  });
  const figures = ["naboo", "federation"].flatMap((side, index) =>
    named(take(zones.length + spareFigures[index])).map(
      (start, number) => `${side},${side} ${number},droid,${start},${1 + (number % 2)}`,
    ),
  );
  const board = { ...grid, blocked: named(take(Math.floor(blocked * columns * rows))) };
  return {
    "edition.yaml": JSON.stringify({
      format: 1,
      game: "naboo",
      name: "Generated",
      reconstructed: true,
      board,
      zones,
      wall,
      die,
    }),
    "figures.csv": ["side,name,model,start,commander", ...figures].join("\n"),
  };
}

const side = fc.integer({ min: 7, max: 17 });
const squares = allSquares({ columns: 17, rows: 17 });
const spare = fc.integer({ min: 0, max: 6 });

generatedEditionsTest(naboo, {
  designs: fc.record({
    columns: side,
    rows: side,
    order: fc.shuffledSubarray(squares, { minLength: squares.length }),
    doors: fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 2, maxLength: 5 }),
    spareFigures: fc.tuple(spare, spare),
    blocked: fc.constantFrom(0, 0.2, 0.4),
    wall: fc
      .array(fc.constantFrom(...SLOT_ACTIONS), { maxLength: 4 })
      .chain((extra) => fc.shuffledSubarray([...SLOT_ACTIONS, ...extra], { minLength: 3 + extra.length })),
    die: fc.array(fc.constantFrom(1, 1, 2, 5, 9, "force"), { minLength: 6, maxLength: 6 }),
  }),
  filesOf,
  tables: fc.record({
    players: fc.constantFrom(2, 4),
    options: fc.record({ teams: fc.constantFrom("shared", "split") }),
    // Random play needs thousands of turns on any board.
    level: fc.constant("medium"),
    seed: fc.nat(),
  }),
  runs: 4,
});

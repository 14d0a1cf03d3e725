import { describe } from "vitest";
import { readEditionFolder } from "../../editions/folder.ts";
import { conformance } from "../conformance.testkit.ts";
import { naboo } from "./index.ts";
import { SLOT_ACTIONS } from "./rules/pieces.ts";

const kit = {
  game: naboo,
  tables: [
    { players: 2, options: { turnLimit: 40 } },
    { players: 4, options: { turnLimit: 15, teams: "shared", headStart: "naboo" } },
    { players: 4, options: { turnLimit: 40, teams: "split" } },
  ],
  gamesEach: 2,
  components: ({ squares }) => {
    const captured = squares.filter((square) => square === null);
    return new Set(squares.filter((square) => square !== null)).size + captured.length;
  },
  changeSecrets: () => {},
  kinds: () => [...SLOT_ACTIONS, "wall-missed", "big-hit", "tied", "fight-won", "zone-taken", "freed"],
  kindsIn: (event) => [event.type === "slot-hit" ? event.action : event.type],
  isContinuous: ({ type }) => type === "shoot",
  playthrough: "playthrough.txt",
};

describe("the built-in edition", () => conformance(kit));

describe("an edition of another shape", () =>
  conformance({
    ...kit,
    edition: readEditionFolder(`${import.meta.dirname}/test-edition`),
    tables: [
      { players: 2, options: { turnLimit: 15, headStart: "federation" } },
      { players: 4, options: { turnLimit: 15, teams: "split" } },
    ],
    playthrough: "test-edition/playthrough.txt",
  }));

import { conformance } from "../conformance.testkit.ts";
import { naboo } from "./index.ts";
import { SLOT_ACTIONS } from "./rules/pieces.ts";

conformance({
  game: naboo,
  tables: [
    { players: 2, options: { turnLimit: 40 } },
    { players: 4, options: { turnLimit: 15, teams: "shared" } },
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
});
